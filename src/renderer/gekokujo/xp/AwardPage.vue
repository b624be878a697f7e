<script setup lang="ts">
import { computed, reactive } from 'vue'
import { LIMITS } from '@api/base/fields'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { encounterName } from '@wording/world/event'
import { useHeroes } from '../sheet/store'
import { t } from './texts'

const campaign = useCampaign()
const heroes = useHeroes()
const { data: fights } = useQuery('encounter.list', { which: 'unrewarded' })
const draft = reactive({
  heroIds: heroes.active.map(({ id }) => id),
  amount: 10,
  split: false,
  reason: '',
  encounterIds: [] as string[],
})

const shares = computed(() => {
  const { amount, split, heroIds } = draft
  const among = split ? heroIds.length || 1 : 1
  const left = amount % among
  return (
    t('share', { each: Math.floor(amount / among) }) + (left ? t('remainder', { n: left }) : '')
  )
})

async function award(): Promise<void> {
  const done = await act('xp.award', draft)
  if (!done) return
  useNotices().tell(t('awarded', { n: done.value.each }))
  Object.assign(draft, { reason: '', encounterIds: [] })
}
const { data: benched } = useQuery('hero.list', { status: 'benched' })
</script>

<template>
  <DraftForm class="page" @submit="award">
    <h1>{{ t('award') }}</h1>
    <div class="columns">
      <section class="card stack">
        <div class="fields">
          <NumberField v-model="draft.amount" :label="t('amount')" :min="1" :max="LIMITS.amount" />
          <SelectField
            v-model="draft.split"
            :label="t('sharing')"
            :options="[
              { value: false, label: t('each') },
              { value: true, label: t('split') },
            ]"
          />
        </div>
        <TextField v-model="draft.reason" :label="common('reason')" />
        <h3>{{ t('heroes') }}</h3>
        <ul>
          <li v-for="hero in [...heroes.active, ...(benched ?? [])]" :key="hero.id" class="row">
            <CheckField
              class="grow"
              :label="hero.name"
              :model-value="draft.heroIds.includes(hero.id)"
              @update:model-value="draft.heroIds = toggled(draft.heroIds, hero.id)"
            />
            <span class="quiet">
              {{ word('level', { n: hero.sheet.level.value }) }} · {{ t('free') }}:
              {{ hero.earnedXp - hero.spentXp }}
            </span>
          </li>
        </ul>
        <div class="row">
          <button class="button primary" :disabled="draft.heroIds.length === 0">
            {{ t('give') }}
          </button>
          <span>{{ shares }}</span>
        </div>
        <p class="quiet fine">{{ t('noLevel') }}</p>
      </section>
      <section class="card stack tight" :aria-label="t('unrewarded')">
        <h3>{{ t('unrewarded') }}</h3>
        <p v-if="fights?.length === 0" class="quiet">{{ t('allRewarded') }}</p>
        <div v-for="{ id, title, kind, rating, at } in fights" :key="id" class="row">
          <CheckField
            class="grow"
            :label="encounterName(translator, title, kind)"
            :model-value="draft.encounterIds.includes(id)"
            @update:model-value="draft.encounterIds = toggled(draft.encounterIds, id)"
          />
          <span class="quiet"
            >{{ word('rating', { n: rating ?? '?' }) }} · {{ campaign.dates.day(at) }}</span
          >
        </div>
      </section>
    </div>
  </DraftForm>
</template>

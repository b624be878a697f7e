<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { LIMITS } from '@api/base/fields'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { t as rosterText } from '@renderer/play/roster/texts'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { levelOf, XP_PER_LEVEL } from '@rules/gekokujo/advancement'
import { ATTRIBUTES, type Attribute } from '@rules/gekokujo/stats'
import { useHeroes } from './store'
import { t } from './texts'

const blank = () => ({
  name: '',
  player: '',
  attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, 10])) as Record<Attribute, number>,
  spentXp: 0,
  freeXp: 0,
  unlistedLoad: 0,
  mythicLevel: 0,
  mythicCharges: 0,
})

const [campaign, router] = [useCampaign(), useRouter()]
const heroes = useHeroes()
const draft = useRemembered('new-hero', blank())
const replaces = ref<string>()
const goesOn = ref(false)

const level = computed({
  get: () => levelOf(draft.value.spentXp, campaign.rules).value,
  set: (typed) => (draft.value.spentXp = typed * XP_PER_LEVEL),
})

async function create(): Promise<void> {
  const done = await act('hero.create', { ...draft.value, replaces: replaces.value })
  if (!done) return
  if (goesOn.value) useNotices().tell(t('added', { name: draft.value.name }))
  ;[draft.value, replaces.value] = [blank(), undefined]
  if (!goesOn.value) await router.push(linkTo('heroes', done.value.id))
}
</script>

<template>
  <div class="page">
    <h1>{{ rosterText('newHero') }}</h1>
    <DraftForm class="card stack loose" @submit="create">
      <div class="fields">
        <div class="row tight bottom">
          <TextField
            v-model="draft.name"
            class="grow"
            required
            :label="rosterText('heroName')"
          /><NameButton purpose="personNames" @name="draft.name = $event" />
        </div>
        <TextField v-model="draft.player" :label="rosterText('player')" />
        <SelectField
          v-if="heroes.active.length > 0"
          v-model="replaces"
          :label="t('replaces')"
          :options="[{ value: undefined, label: t('nobody') }, ...optionsByName(heroes.active)]"
        />
      </div>
      <div class="fields">
        <NumberField
          v-for="name in ATTRIBUTES"
          :key="name"
          v-model="draft.attributes[name]"
          :label="word(`source.${name}`)"
          :min="1"
          :max="LIMITS.level"
        />
      </div>
      <div class="fields">
        <NumberField v-model="level" :label="common('level')" :max="LIMITS.amount / XP_PER_LEVEL" />
        <NumberField v-model="draft.spentXp" :label="t('spentXp')" :max="LIMITS.amount" />
        <NumberField v-model="draft.freeXp" :label="t('freeXp')" :max="LIMITS.amount" />
        <NumberField v-model="draft.unlistedLoad" :label="t('load')" :step="0.1" :max="100_000" />
        <NumberField v-model="draft.mythicLevel" :label="t('mythicLevel')" :max="LIMITS.level" />
        <NumberField
          v-model="draft.mythicCharges"
          :label="word('mythicCharges')"
          :max="LIMITS.level"
        />
      </div>
      <p class="quiet fine">{{ t('levelHint') }} {{ t('loadHint') }}</p>
      <div class="row">
        <button class="button primary" @click="goesOn = false">{{ t('create') }}</button>
        <button class="button" @click="goesOn = true">{{ t('createMore') }}</button>
      </div>
    </DraftForm>
  </div>
</template>

<script setup lang="ts">
import { Pencil, Plus, X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { LaidEffect } from '@api/play/effect'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Option } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Duration } from '@rules/effect'
import { blankDraft, draftOf, editOf, type EffectDraft } from './draft'
import EffectForm from './EffectForm.vue'
import { t } from './texts'
import { useEffectWords } from './words'

const {
  id,
  usual = { kind: 'rest' },
  circles = [],
} = defineProps<{
  /** Of a hero, a token, an item or a group. */
  id: string
  /** How long a new one lasts, unless the GM says otherwise. */
  usual?: Duration
  /** Whom a new one may be laid on. The first is the default, and without any it is `id`. */
  circles?: Option<string[]>[]
}>()

const campaign = useCampaign()
const { figuresOf, endOf } = useEffectWords()
const { data: effects } = useQuery('effect.list', () => ({ id }))
const editing = ref<string | null>(null)
const circle = ref(0)
const circleOptions = computed(() => circles.map(({ label }, value) => ({ label, value })))
watch([() => id, editing], ([now], [before]) => {
  circle.value = 0
  if (now !== before) editing.value = null
})

const detailsOf = (effect: LaidEffect) =>
  [
    endOf(effect),
    effect.bearer.kind === 'group' && effect.bearer.id !== id && t('ofGroup'),
    effect.source,
  ].filter(Boolean)

async function lay({ lasts, source, ...effect }: EffectDraft): Promise<void> {
  const ids = circles[circle.value]?.value ?? [id]
  if (await act('effect.lay', { ids, effect, lasts, source })) editing.value = null
}

async function change(id: string, changes: Changes<'effect.edit'>): Promise<void> {
  if (await act('effect.edit', { id, changes })) editing.value = null
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('effects')">
    <template v-for="effect in effects" :key="effect.id">
      <EffectForm
        v-if="editing === effect.id"
        :stored="draftOf(effect, campaign.now)"
        :action="t('apply')"
        @submit="(draft, changes) => change(effect.id, editOf(draft, changes))"
        @cancel="editing = null"
      />
      <div v-else class="row top tight">
        <p class="grow">
          <b>{{ effect.name }}</b>
          <span class="quiet"> · {{ detailsOf(effect).join(' · ') }}</span>
          <br />
          <span class="fine">
            {{ [figuresOf(effect), effect.description].filter(Boolean).join('. ') }}
          </span>
        </p>
        <IconButton
          small
          :icon="Pencil"
          :label="t('change', { name: effect.name })"
          @click="editing = effect.id"
        />
        <IconButton
          small
          :icon="X"
          :label="t('lift', { name: effect.name })"
          @click="act('effect.lift', { id: effect.id })"
        />
      </div>
    </template>
    <EffectForm
      v-if="editing === 'new'"
      :stored="blankDraft(usual)"
      :action="t('lay')"
      @submit="lay"
      @cancel="editing = null"
    >
      <SelectField
        v-if="circles.length > 1"
        v-model="circle"
        :label="t('on')"
        :options="circleOptions"
      />
    </EffectForm>
    <button v-else type="button" class="button plain small start" @click="editing = 'new'">
      <Plus :size="14" /> {{ t('newEffect') }}
    </button>
  </div>
</template>

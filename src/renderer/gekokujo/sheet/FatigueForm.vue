<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { useFormDraft } from '@renderer/ui/form-draft'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import TextField from '@renderer/ui/TextField.vue'
import { FATIGUE_LEVELS } from '@rules/travel/fatigue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const emit = defineEmits<{ done: [] }>()
const { draft } = useFormDraft(() => ({ level: hero.fatigue.level, hours: 0, reason: '' }))

async function submit(): Promise<void> {
  if (await act('hero.setFatigue', { id: hero.id, ...draft })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="submit">
    <SegmentedChoice
      v-model="draft.level"
      :label="word('source.fatigue')"
      :options="optionsOf(FATIGUE_LEVELS, (level) => word(`fatigue.${level}`))"
    />
    <div class="fields">
      <NumberField
        v-model="draft.hours"
        :label="t('hoursAtLevel')"
        :max="99"
        :disabled="draft.level === 'exhausted'"
      />
      <TextField v-model="draft.reason" :label="common('reason')" />
    </div>
    <button class="button primary">{{ common('apply') }}</button>
  </DraftForm>
</template>

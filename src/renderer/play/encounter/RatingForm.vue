<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import type { EncounterView } from '@api/play/encounter'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { useFormDraft } from '@renderer/ui/form-draft'
import NumberField from '@renderer/ui/NumberField.vue'
import { useGame } from '../game'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const emit = defineEmits<{ done: [] }>()
const { draft } = useFormDraft(() => ({ rating: encounter.rating ?? 1 }))
const { ratedFights } = useGame()

async function apply(): Promise<void> {
  if (await act('encounter.edit', { id: encounter.id, changes: { ...draft } })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="apply">
    <div class="row bottom">
      <NumberField
        v-model="draft.rating"
        class="grow"
        :label="word('ratingName')"
        :min="1"
        :max="LIMITS.level"
      />
      <button class="button primary">{{ common('apply') }}</button>
    </div>
    <component
      :is="ratedFights.ratingPreview"
      v-if="ratedFights"
      :encounter
      :rating="draft.rating"
    />
  </DraftForm>
</template>

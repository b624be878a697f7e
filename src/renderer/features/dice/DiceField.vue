<script setup lang="ts">
import { readDice } from '@api/dice'
import { failureOf, type Failure } from '@api/errors'
import { shallowRef } from 'vue'
import { isInDraft } from '../../ui/editing'
import FailureLine from '../../ui/FailureLine.vue'
import TextField from '../../ui/TextField.vue'
import { voice } from '../../i18n'

defineProps<{ label: string; placeholder?: string }>()
const notation = defineModel<string>({ required: true })
const inDraft = isInDraft()
const mistake = shallowRef<Failure>()
const typed = shallowRef('')

/** A half-typed roll is not sent to be stored, and refused, at every pause. */
function type(text: string): void {
  mistake.value = undefined
  typed.value = text
  try {
    if (!inDraft && text.trim()) readDice(text)
    notation.value = text
  } catch (error) {
    mistake.value = failureOf(error)
  }
}
</script>

<template>
  <div class="stack tight">
    <TextField
      :label
      :placeholder
      :model-value="notation === typed ? notation : voice.dice(notation)"
      @update:model-value="type"
    />
    <FailureLine class="fine" :failure="mistake" />
  </div>
</template>

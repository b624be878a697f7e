<script setup lang="ts">
import { shallowRef } from 'vue'
import { readDice } from '@api/base/dice'
import { failureOf, type Failure } from '@api/base/errors'
import { translator } from '@renderer/i18n'
import { isInDraft } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import TextField from '@renderer/ui/TextField.vue'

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
      :model-value="notation === typed ? notation : translator.dice(notation)"
      @update:model-value="type"
    />
    <FailureLine class="fine" :failure="mistake" />
  </div>
</template>

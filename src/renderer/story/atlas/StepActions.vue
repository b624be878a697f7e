<script setup lang="ts">
import type { PlanStep } from '@api/play/faction'
import { act, actUndoably } from '@renderer/calls/act'
import { t } from './texts'
import WhenButton from './WhenButton.vue'

defineProps<{ step: PlanStep }>()
</script>

<template>
  <button
    class="button small"
    :class="{ primary: step.state === 'due' }"
    @click="actUndoably('plan.carryOut', { id: step.id })"
  >
    {{ t('carryOut') }}
  </button>
  <WhenButton
    v-if="step.state === 'due'"
    :label="t('when')"
    :shown="t('putOff')"
    :model-value="step.at"
    @update:model-value="act('plan.edit', { id: step.id, changes: { at: $event } })"
  />
  <button
    v-if="step.state !== 'skipped'"
    class="button small"
    @click="actUndoably('plan.skip', { id: step.id })"
  >
    {{ t('foil') }}
  </button>
</template>

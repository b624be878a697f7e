<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import type { CallOptions } from '@api/base/contract'
import { t } from './texts'

defineProps<{ primary?: boolean; disabled?: boolean }>()
const emit = defineEmits<{ roll: [options: CallOptions] }>()

function roll({ currentTarget }: Event, askForDice: boolean): void {
  const { form } = currentTarget as HTMLButtonElement
  if (form?.reportValidity() ?? true) emit('roll', { askForDice })
}
</script>

<template>
  <span class="pair">
    <button
      type="button"
      class="button"
      :class="{ primary }"
      :disabled
      @click="roll($event, false)"
    >
      <slot />
    </button>
    <button
      type="button"
      class="button square"
      :aria-label="t('typeIt')"
      :title="t('typeIt')"
      :disabled
      @click="roll($event, true)"
    >
      <Keyboard :size="16" />
    </button>
  </span>
</template>

<style scoped>
.pair {
  display: inline-flex;
  flex: none;

  > :first-child {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  > :last-child {
    border-left: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
}
</style>

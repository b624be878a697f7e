<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { translator } from '@renderer/i18n'
import TextField from '@renderer/ui/TextField.vue'
import { readDamageDice } from '@rules/dice/damage-dice'
import { describeDice } from '@wording/gekokujo/describe'
import { t } from './texts'

const dice = defineModel<number[]>({ required: true })
const shown = computed(() => describeDice(translator, dice.value))
const text = ref(shown.value)
const typed = computed(() => readDamageDice(text.value))

watch(shown, (stored) => {
  if (!typed.value || describeDice(translator, typed.value) !== stored) text.value = stored
})

function type(next: string): void {
  text.value = next
  if (typed.value) dice.value = typed.value
}
</script>

<template>
  <div>
    <TextField :label="t('dice')" :model-value="text" @update:model-value="type" />
    <span v-if="!typed" class="bad fine">{{ t('diceHint') }}</span>
  </div>
</template>

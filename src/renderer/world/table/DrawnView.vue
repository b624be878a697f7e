<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import type { Drawn } from '@rules/tables/draw'
import MadeThing from './MadeThing.vue'
import { t } from './texts'

const { drawn } = defineProps<{ drawn: Drawn }>()
const [isUsedUp, turn] = [ref(false), ref(0)]
watch(
  () => drawn,
  () => {
    isUsedUp.value = false
    turn.value++
  },
)

const dice = computed(() =>
  drawn.rolls.map(({ notation, total }) => `${translator.dice(notation)} = ${total}`).join('; '),
)

async function useUp(): Promise<void> {
  for (const id of drawn.onceRowIds) await act('table.editRow', { id, changes: { used: true } })
  isUsedUp.value = true
}
</script>

<template>
  <div class="stack tight">
    <div class="row top">
      <output class="grow prose text">{{ drawn.text }}</output>
      <span v-if="drawn.rating" class="chip">{{ word('rating', { n: drawn.rating }) }}</span>
    </div>
    <p v-for="({ column, text }, index) in drawn.cells" :key="index" class="fine">
      <span class="quiet">{{ column }}:</span> {{ text }}
    </p>
    <p v-if="dice" class="quiet fine two-lines">{{ dice }}</p>
    <button
      v-if="drawn.onceRowIds.length > 0 && !isUsedUp"
      class="button small start"
      @click="useUp"
    >
      {{ t('useUp') }}
    </button>
    <MadeThing v-for="(thing, index) in drawn.made" :key="`${turn}/${index}`" :thing />
  </div>
</template>

<style scoped>
.text {
  font: 17px var(--serif);
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import type { Drawn, Made } from '@rules/tables/draw'
import MadeThing from './MadeThing.vue'
import { t } from './texts'

const MOST_CELLS = 4

const { drawn } = defineProps<{ drawn: Drawn }>()
const [isUsedUp, turn] = [ref(false), ref(0)]
watch(
  () => drawn,
  () => {
    isUsedUp.value = false
    turn.value++
  },
)

const isUnfolded = ref(false)
const cells = computed(() => (isUnfolded.value ? drawn.cells : drawn.cells.slice(0, MOST_CELLS)))

/** A row that only lists foes makes nothing, but it can be played at once. */
const things = computed((): Made[] => {
  const { made, text, foes, rating, rowIds } = drawn
  if (made.length > 0 || foes.length === 0 || !text) return made
  return [
    { kind: 'foe', name: text, text, count: 1, rating, foes, cells: [], rowId: rowIds[0] ?? '' },
  ]
})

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
    <p v-for="({ column, text }, index) in cells" :key="index" class="fine">
      <span class="quiet">{{ column }}:</span> {{ text }}
    </p>
    <button
      v-if="cells.length < drawn.cells.length"
      class="link fine start"
      @click="isUnfolded = true"
    >
      {{ t('moreCells', { n: drawn.cells.length - cells.length }) }}
    </button>
    <p v-if="dice" class="quiet fine two-lines">{{ dice }}</p>
    <button
      v-if="drawn.onceRowIds.length > 0 && !isUsedUp"
      class="button small start"
      @click="useUp"
    >
      {{ t('useUp') }}
    </button>
    <MadeThing v-for="(thing, index) in things" :key="`${turn}/${index}`" :thing />
  </div>
</template>

<style scoped>
.text {
  font: 17px var(--serif);
  overflow-wrap: anywhere;
}
</style>

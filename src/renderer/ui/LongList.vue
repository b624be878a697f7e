<script setup lang="ts" generic="Item">
import { computed } from 'vue'
import { range } from '@rules/arithmetic'
import ListStretch from './ListStretch.vue'

/** A list of a few stretches is drawn whole. */
const [STRETCH, FEW] = [25, 75]

const { items, rowHeight, isCurrent } = defineProps<{
  items: readonly Item[]
  /** A guess in pixels, for rows that have not been seen yet. */
  rowHeight: number
  /** It is drawn wherever it stands, so that it can scroll itself into sight. */
  isCurrent?: (item: Item) => boolean
  /** The rows are those of a table. */
  inTable?: boolean
}>()
defineSlots<{ default(props: { some: Item[]; from: number }): unknown }>()

const starts = computed(() => range(Math.ceil(items.length / STRETCH)).map((n) => n * STRETCH))
const current = computed(() => (isCurrent ? items.findIndex(isCurrent) : -1))
</script>

<!-- Draws only the stretches of a list that are in sight or near it, in whatever scrolls it. -->
<template>
  <ListStretch
    v-for="from in starts"
    :key="from"
    :in-table
    :guess="rowHeight * Math.min(STRETCH, items.length - from)"
    :is-kept="items.length <= FEW || from === 0 || (current >= from && current < from + STRETCH)"
  >
    <slot :some="items.slice(from, from + STRETCH)" :from />
  </ListStretch>
</template>

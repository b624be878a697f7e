<script setup lang="ts">
import { computed } from 'vue'
import { clamp, range } from '@rules/arithmetic'

const MOST_SEGMENTS = 40

const { value, max, per } = defineProps<{
  value: number
  max: number
  label: string
  tone: 'good' | 'warn' | 'bad'
  /** The size of one segment; without it the bar is whole. */
  per?: number
  thick?: boolean
}>()

const segments = computed(() => {
  const size = per && max / per <= MOST_SEGMENTS ? per : Math.max(max, 1)
  return range(Math.max(1, Math.ceil(max / size))).map((index) => {
    const width = Math.min(size, max - index * size) || 1
    return { flex: width, '--filled': `${clamp((value - index * size) / width, 0, 1) * 100}%` }
  })
})
</script>

<template>
  <div
    class="meter"
    :class="[tone, { thick }]"
    role="meter"
    :aria-label="label"
    :aria-valuenow="value"
    :aria-valuemax="max"
  >
    <span v-for="(style, index) in segments" :key="index" :style />
  </div>
</template>

<style scoped>
.meter {
  --fill: var(--accent);

  display: flex;
  gap: 3px;
  height: 6px;

  &.good {
    --fill: var(--good-fill);
  }

  &.bad {
    --fill: var(--danger-fill);
  }

  &.thick {
    height: 16px;
  }
}

span {
  border-radius: 3px;
  background: linear-gradient(to right, var(--fill) var(--filled), var(--raised) var(--filled));
}
</style>

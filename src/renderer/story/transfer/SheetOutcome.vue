<script setup lang="ts">
import { computed } from 'vue'
import { t } from './texts'

/** The sheet as a post gives it. `before` is empty for a new hero. */
const { before, after } = defineProps<{ before: string; after: string }>()

const lines = computed(() => {
  const [was, is] = [before.split('\n'), after.split('\n')]
  if (!before) return is.map((text) => ({ text, change: '' }))
  const only = (own: string[], other: Set<string>, change: string) =>
    own.flatMap((text, at) => (other.has(text) ? [] : { text, change, at }))
  return [...only(was, new Set(is), '−'), ...only(is, new Set(was), '+')].sort(
    (a, b) => a.at - b.at,
  )
})
</script>

<template>
  <div>
    <p v-if="lines.length === 0" class="quiet">{{ t('noDifference') }}</p>
    <p
      v-for="({ text, change }, index) in lines"
      :key="index"
      class="line"
      :class="{ struck: change === '−', good: change === '+' }"
    >
      {{ change }} {{ text }}
    </p>
  </div>
</template>

<style scoped>
.line {
  min-height: 0.6em;
}
</style>

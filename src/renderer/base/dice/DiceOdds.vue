<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, toRef } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { sum } from '@rules/arithmetic'
import { t } from './texts'

const MOST_BARS = 60

const props = defineProps<{ expression: string }>()
const asked = refDebounced(toRef(props, 'expression'), 120)
const { data: odds, error } = useQuery('dice.odds', () => ({ expression: asked.value }))

const mistakeAt = computed(() => error.value?.params.position as number | undefined)

const summary = computed(() => {
  if (!odds.value) return ''
  const { outcomes, mean, unbounded } = odds.value
  const max = unbounded ? '∞' : (outcomes.at(-1)?.total ?? 0)
  return t('range', { min: outcomes[0]?.total ?? 0, max, mean })
})

/** Neighbouring totals share a bar where there are too many to draw. */
const bars = computed(() => {
  const outcomes = odds.value?.outcomes ?? []
  const width = Math.ceil(outcomes.length / MOST_BARS)
  let atLeast = 1
  const groups = Map.groupBy(outcomes, (_, index) => Math.floor(index / width))
  return [...groups.values()].map((group) => {
    const chance = sum(group.map((outcome) => outcome.chance))
    const total = [...new Set([group[0]?.total, group.at(-1)?.total])].join('…')
    const [exactly, orMore] = [
      translator.percent(chance),
      translator.percent(Math.max(chance, atLeast)),
    ]
    atLeast -= chance
    return { chance, title: t('outcome', { total, exactly, atLeast: orMore }) }
  })
})
const tallest = computed(() => Math.max(...bars.value.map((bar) => bar.chance)))
</script>

<template>
  <div class="stack tight">
    <p v-if="mistakeAt !== undefined" class="prose big">
      <span>{{ asked.slice(0, mistakeAt) }}</span>
      <mark>{{ asked[mistakeAt] ?? ' ' }}</mark>
      <span>{{ asked.slice(mistakeAt + 1) }}</span>
    </p>
    <FailureLine :failure="error" />
    <template v-if="odds">
      <div class="bars">
        <span
          v-for="{ chance, title } in bars"
          :key="title"
          :title
          :style="{ '--filled': `${(chance / tallest) * 100}%` }"
        />
      </div>
      <p class="quiet fine">{{ summary }}</p>
    </template>
  </div>
</template>

<style scoped>
mark {
  border-bottom: 2px solid;
  background: var(--danger-wash);
  color: var(--danger-text);
}

.bars {
  display: flex;
  gap: 2px;
  height: 44px;

  span {
    flex: 1;
    background: linear-gradient(to top, var(--accent) var(--filled), transparent var(--filled));
  }
}
</style>

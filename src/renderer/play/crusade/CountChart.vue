<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Count } from '@api/play/crusade'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { t } from './texts'

const { figure, counts } = defineProps<{
  figure: Exclude<keyof Count, 'at'>
  /** Oldest first; the last is the present. */
  counts: Count[]
}>()
const { dates } = useCampaign()
const most = computed(() => Math.max(...counts.map((count) => count[figure])))

/** In hundredths of the plot, which starts from zero. */
const points = computed(() => {
  const [from = 0, to = 0] = [counts[0]?.at, counts.at(-1)?.at]
  return counts.map(({ at, [figure]: value }) => ({
    at,
    value,
    x: (100 * (at - from)) / (to - from),
    y: 100 - (100 * value) / (most.value || 1),
  }))
})
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '))
const [first, last] = [computed(() => points.value[0]), computed(() => points.value.at(-1))]

const pointer = ref<number>()
const shown = computed(() => {
  const x = pointer.value ?? 100
  return points.value.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0]
})

function follow({ clientX, currentTarget }: PointerEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect()
  pointer.value = (100 * (clientX - left)) / width
}
</script>

<template>
  <div
    v-if="first && last && shown"
    class="card stack tight"
    :class="figure"
    role="group"
    :aria-label="t(`chart.${figure}`)"
  >
    <div class="row">
      <span class="grow">{{ t(`chart.${figure}`) }}</span>
      <span class="big">{{ translator.number(shown.value) }}</span>
    </div>
    <template v-if="points.length > 1">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        :aria-label="
          t('chartSays', {
            name: t(`chart.${figure}`),
            from: dates.day(first.at),
            first: first.value,
            last: last.value,
          })
        "
        @pointermove="follow"
        @pointerleave="pointer = undefined"
      >
        <polygon :points="`0,100 ${line} 100,100`" />
        <polyline :points="line" />
        <line class="dot" :x1="shown.x" :x2="shown.x" :y1="shown.y" :y2="shown.y" />
      </svg>
      <div class="row quiet fine">
        <span class="grow">{{ dates.day(first.at) }}: {{ translator.number(first.value) }}</span>
        <span>{{ dates.day(shown.at) }}</span>
      </div>
    </template>
  </div>
</template>

<style scoped>
.heads {
  --tone: var(--ally-text);
}

.rations {
  --tone: var(--good-text);
}

.coins {
  --tone: var(--accent-text);
}

svg {
  width: 100%;
  height: 84px;
  margin-top: 4px;
  overflow: visible;
}

polygon {
  fill: var(--tone);
  opacity: 0.14;
}

polyline,
.dot {
  fill: none;
  stroke: var(--tone);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.dot {
  stroke-width: 8;
}
</style>

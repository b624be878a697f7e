<script setup lang="ts">
import { useId } from 'vue'
import { word } from '@renderer/i18n'
import { along, ELEMENTS, type Element } from '@rules/kaminohikari/elements'
import type { Stats } from '@rules/kaminohikari/sheet'
import { t } from './texts'

const [ORBIT, DISC] = [82, 29]
const COLOURS: Record<Element, string> = {
  wood: '#35703f',
  fire: '#ad3b2f',
  earth: '#86621a',
  metal: '#5f6672',
  water: '#2f66a3',
}

defineProps<{ stats: Stats; legend?: boolean }>()
const arrowhead = useId()

function centreOf(element: Element) {
  const angle = (2 * Math.PI * (ELEMENTS.indexOf(element) - 1)) / ELEMENTS.length
  return { x: ORBIT * Math.sin(angle), y: -ORBIT * Math.cos(angle) }
}

/** From the rim of one disc to the rim of another. */
function arrow(element: Element, steps: number) {
  const [from, to] = [centreOf(element), centreOf(along(element, steps))]
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const inset = (DISC + 4) / Math.hypot(dx, dy)
  return {
    x1: from.x + dx * inset,
    y1: from.y + dy * inset,
    x2: to.x - dx * inset,
    y2: to.y - dy * inset,
  }
}
</script>

<template>
  <figure class="stack tight">
    <svg viewBox="-112 -114 224 214" role="img" :aria-label="t('wheel')">
      <marker
        :id="arrowhead"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <path d="M0 0 6 3 0 6z" fill="context-stroke" />
      </marker>
      <g v-for="element in ELEMENTS" :key="element">
        <line v-bind="arrow(element, 1)" class="ring" :marker-end="`url(#${arrowhead})`" />
        <line v-bind="arrow(element, 2)" class="star" :marker-end="`url(#${arrowhead})`" />
        <g :transform="`translate(${centreOf(element).x} ${centreOf(element).y})`">
          <circle :r="DISC" :fill="COLOURS[element]" />
          <text y="-8" font-size="11">{{ word(`source.${element}`) }}</text>
          <text y="15" font-size="21" font-weight="600">{{ stats[element].value }}</text>
        </g>
      </g>
    </svg>
    <figcaption v-if="legend" class="fine">
      <span class="good">→ {{ t('generates') }}</span> &nbsp;
      <span class="bad">⇢ {{ t('overcomes') }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  align-items: center;
}

svg {
  width: 100%;
  max-width: 230px;
}

text {
  fill: #ffffff;
  text-anchor: middle;
}

.ring {
  stroke: var(--good-text);
  stroke-width: 1.8;
}

.star {
  stroke: var(--danger-text);
  stroke-width: 1.2;
  stroke-dasharray: 4 3;
}
</style>

<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import type { LegendItem } from '@api/story/player'
import { translator } from '@renderer/i18n'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { layOutLegend } from './legend'

const { legend } = defineProps<{ legend: LegendItem[] }>()
const canvas = useTemplateRef('canvas')
const [{ width }, { pixelRatio }] = [useElementSize(canvas), useDevicePixelRatio()]

watchPostEffect(() => {
  const [pen, density] = [canvas.value?.getContext('2d'), pixelRatio.value]
  if (!pen || width.value === 0) return
  const { height, draw } = layOutLegend(pen, legend, width.value)
  Object.assign(pen.canvas, { width: width.value * density, height: height * density })
  pen.scale(density, density)
  draw()
})
</script>

<template>
  <canvas
    ref="canvas"
    height="0"
    role="img"
    :aria-label="`${translator.say(HANDBOOK_PHRASES.legend)}: ${legend.map(({ label }) => label).join('; ')}`"
  />
</template>

<style scoped>
canvas {
  flex: none;
  width: 100%;
}
</style>

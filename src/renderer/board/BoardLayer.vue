<script setup lang="ts">
import type { Grid } from '@rules/hex/grid'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { Viewport, type Camera, type Painter } from './viewport'

const props = defineProps<{
  grid: Grid
  camera: Camera
  size: Viewport['size']
  painter: Painter
}>()
const canvas = useTemplateRef('canvas')
let [frame, isFirst] = [0, true]

function draw(): void {
  frame = 0
  const { grid, camera, size, painter } = props
  const pen = canvas.value?.getContext('2d')
  if (!pen || size.width === 0) return
  const [width, height] = [
    Math.round(size.width * size.density),
    Math.round(size.height * size.density),
  ]
  if (pen.canvas.width !== width || pen.canvas.height !== height)
    Object.assign(pen.canvas, { width, height })
  pen.reset()
  pen.scale(size.density, size.density)
  painter(new Viewport(pen, grid, camera, size))
  // The benchmark reads when the first frame was done.
  if (isFirst) setTimeout(() => performance.mark('drawn'))
  isFirst = false
}

/** However much changes, the layer is drawn once a frame. */
function redraw(): void {
  frame ||= requestAnimationFrame(draw)
}

watch(() => ({ ...props }), redraw)
onMounted(() => {
  redraw()
  // A font is fetched when a canvas first asks for it, which is too late for that frame.
  document.fonts.addEventListener('loadingdone', redraw)
})
onBeforeUnmount(() => {
  cancelAnimationFrame(frame)
  document.fonts.removeEventListener('loadingdone', redraw)
})
</script>

<template>
  <canvas ref="canvas" />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>

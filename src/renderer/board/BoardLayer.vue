<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import type { Grid } from '@rules/hex/grid'
import type { Rectangle } from '@rules/hex/plane'
import { Viewport, type Camera, type Painter } from './viewport'

const REST_MILLISECONDS = 120

const props = defineProps<{
  grid: Grid
  camera: Camera
  size: Viewport['size']
  painter: Painter
}>()
const canvas = useTemplateRef('canvas')
let [frame, isFirst] = [0, true]
/** The camera that the canvas shows, while nothing else has changed. */
let shown: Camera | undefined

function paint(pen: CanvasRenderingContext2D, camera: Camera, strip?: Rectangle): void {
  const { grid, size, painter } = props
  pen.save()
  pen.scale(size.density, size.density)
  if (strip) {
    pen.beginPath()
    pen.rect(strip.left, strip.top, strip.right - strip.left, strip.bottom - strip.top)
    pen.clip()
  }
  painter(new Viewport(pen, grid, camera, size, strip))
  pen.restore()
  shown = camera
}

/** Moves what is drawn by whole pixels, and paints only the edges that come into view. */
function scroll(pen: CanvasRenderingContext2D, from: Camera): void {
  const { width, height, density } = props.size
  const [dx, dy] = [props.camera.x - from.x, props.camera.y - from.y].map(
    (by) => Math.round(by * density) / density,
  ) as [number, number]
  pen.globalCompositeOperation = 'copy'
  pen.drawImage(pen.canvas, dx * density, dy * density)
  pen.globalCompositeOperation = 'source-over'
  const camera = { ...from, x: from.x + dx, y: from.y + dy }
  const [left, right] = [Math.max(0, dx), width + Math.min(0, dx)]
  if (dx !== 0)
    paint(pen, camera, {
      left: dx > 0 ? 0 : right,
      right: dx > 0 ? left : width,
      top: 0,
      bottom: height,
    })
  if (dy !== 0)
    paint(pen, camera, { left, right, top: dy > 0 ? 0 : height + dy, bottom: dy > 0 ? dy : height })
  // A label that crosses an edge may be cut, until the board comes to rest.
  afterScrolling.start()
}

function draw(): void {
  frame = 0
  const { camera, size } = props
  const pen = canvas.value?.getContext('2d')
  if (!pen || size.width === 0) return
  if (shown?.k === camera.k && Math.hypot(camera.x - shown.x, camera.y - shown.y) < size.height / 2)
    return scroll(pen, shown)

  const [width, height] = [
    Math.round(size.width * size.density),
    Math.round(size.height * size.density),
  ]
  if (pen.canvas.width !== width || pen.canvas.height !== height)
    Object.assign(pen.canvas, { width, height })
  pen.reset()
  paint(pen, camera)
  // The benchmark reads when the first frame was done.
  if (isFirst) setTimeout(() => performance.mark('drawn'))
  isFirst = false
}

/** However much changes, the layer is drawn once a frame. */
function schedule(): void {
  frame ||= requestAnimationFrame(draw)
}

function redraw(): void {
  shown = undefined
  schedule()
}

const afterScrolling = useTimeoutFn(redraw, REST_MILLISECONDS, { immediate: false })
watch(() => props.camera, schedule)
watch([() => props.grid, () => props.size, () => props.painter], redraw)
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
  /* Under the board's focus ring. */
  z-index: -1;
  width: 100%;
  height: 100%;
}
</style>

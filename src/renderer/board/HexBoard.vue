<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { contains, lineBetween, sameHex, type Grid, type Hex } from '@rules/hex/grid'
import { centreOf, hexAtPoint, type Point } from '@rules/hex/plane'
import BoardLayer from './BoardLayer.vue'
import { useCamera } from './camera'
import type { Camera, Painter } from './viewport'

const ZOOM_STEP = 1.3
const ARROWS: Record<string, [cols: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

const props = defineProps<{
  grid: Grid
  label: string
  /** From the bottom up. Each has its own canvas, and is drawn again only when it is replaced. */
  painters: Painter[]
  /** Whether a drag draws a stroke; otherwise it pans, and a click picks. */
  strokes?: boolean
  /** Whether a press at a point takes up a piece, which can then be dropped on a hex. */
  grabs?: (point: Point) => boolean
  /** Picks hexes off the grid too. */
  unbounded?: boolean
  /** Where to look first; by default, at the whole grid. */
  start?: Camera | Hex
}>()
const emit = defineEmits<{
  pick: [hex: Hex, details: { point: Point; shift: boolean }]
  stroke: [hexes: Hex[]]
  drop: [grabbedAt: Point, hex: Hex]
  look: [camera: Camera]
}>()
/** The hex under the pointer, or the one that the arrow keys have reached. */
const cursor = defineModel<Hex | undefined>('cursor')
/** The stroke being drawn: a chain in which each hex touches the last. */
const trail = defineModel<Hex[]>('trail', { default: () => [] })

const board = useTemplateRef('board')
const { width, height } = useElementSize(board)
const { pixelRatio } = useDevicePixelRatio()
const size = computed(() => ({
  width: width.value,
  height: height.value,
  density: pixelRatio.value,
}))
const { camera, centreOn, fit, zoomBy } = useCamera(board, {
  grid: () => props.grid,
  leftPans: (event) => !props.strokes && !props.grabs?.(pointOf(event)),
  start: () => props.start,
})
watch(camera, (now) => emit('look', now))
defineExpose({
  centreOn,
  fit,
  zoomIn: () => zoomBy(ZOOM_STEP),
  zoomOut: () => zoomBy(1 / ZOOM_STEP),
})

function pointAt(screen: Point): Point {
  const { x, y, k } = camera.value
  return { x: (screen.x - x) / k, y: (screen.y - y) / k }
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { left = 0, top = 0 } = board.value?.getBoundingClientRect() ?? {}
  return pointAt({ x: clientX - left, y: clientY - top })
}

const hexOf = (event: MouseEvent) => hexAtPoint(props.grid.layout, pointOf(event))

// A model passes through the parent, so it lags behind pointer events; this does not.
let drawn: Hex[] = []
let grabbedAt: Point | undefined
let wasDragged = false

function press(event: PointerEvent): void {
  board.value?.focus({ preventScroll: true })
  wasDragged = false
  grabbedAt = !props.strokes && props.grabs?.(pointOf(event)) ? pointOf(event) : undefined
  if (!(props.strokes || grabbedAt) || event.button !== 0) return
  board.value?.setPointerCapture(event.pointerId)
  trail.value = drawn = [hexOf(event)]
}

function move(event: PointerEvent): void {
  const [hex, last] = [hexOf(event), drawn.at(-1)]
  if (!cursor.value || !sameHex(hex, cursor.value)) {
    cursor.value = contains(props.grid, hex) ? hex : undefined
  }
  if (last && !sameHex(last, hex)) {
    trail.value = drawn = [...drawn, ...lineBetween(props.grid.layout, last, hex).slice(1)]
  }
}

function release(keep: boolean): void {
  const hexes = drawn.filter((hex) => contains(props.grid, hex))
  const [first, last] = [hexes[0], hexes.at(-1)]
  trail.value = drawn = []
  if (!first || !last) return
  wasDragged = !sameHex(first, last)
  if (keep && !grabbedAt) emit('stroke', hexes)
  else if (keep && grabbedAt && wasDragged) emit('drop', grabbedAt, last)
}

function click(event: MouseEvent): void {
  const hex = hexOf(event)
  if (props.strokes || wasDragged || !(props.unbounded || contains(props.grid, hex))) return
  emit('pick', hex, { point: pointOf(event), shift: event.shiftKey })
}

function step([cols, rows]: [number, number], extendsStroke: boolean): void {
  const { grid } = props
  const middle = pointAt({ x: width.value / 2, y: height.value / 2 })
  const from = cursor.value ?? hexAtPoint(grid.layout, middle)
  const to = { col: from.col + cols, row: from.row + rows }
  if (!contains(grid, to)) return
  cursor.value = to
  if (extendsStroke) emit('stroke', [from, to])
  const [{ x, y }, { k }] = [centreOf(grid.layout, to), camera.value]
  const isNearEdge = (offset: number, room: number) => Math.abs(offset) > room / 2 / k - 1
  if (isNearEdge(x - middle.x, width.value) || isNearEdge(y - middle.y, height.value)) centreOn(to)
}

function onKey(event: KeyboardEvent): void {
  const { key, shiftKey: shift } = event
  const [arrow, hex] = [ARROWS[key], cursor.value]
  if (event.ctrlKey || event.metaKey) return
  if (arrow) step(arrow, shift && props.strokes)
  else if (key === '+' || key === '=') zoomBy(ZOOM_STEP)
  else if (key === '-') zoomBy(1 / ZOOM_STEP)
  else if (key === 'Escape' && drawn.length > 0) release(false)
  else if (key !== ' ' || !hex) return
  else if (props.strokes) emit('stroke', [hex])
  else emit('pick', hex, { point: centreOf(props.grid.layout, hex), shift })
  event.preventDefault()
}
</script>

<template>
  <div
    ref="board"
    class="board"
    :class="{ strokes }"
    role="application"
    tabindex="0"
    :aria-label="label"
    :data-camera="`${camera.x} ${camera.y} ${camera.k}`"
    @pointerdown="press"
    @pointermove="move"
    @pointerup="release(true)"
    @pointercancel="release(false)"
    @pointerleave="cursor = undefined"
    @click="click"
    @keydown="onKey"
    @contextmenu.prevent
  >
    <BoardLayer v-for="(painter, index) in painters" :key="index" :grid :camera :size :painter />
  </div>
</template>

<style scoped>
.board {
  position: absolute;
  overflow: hidden;
  outline-offset: -2px;
  isolation: isolate;
  inset: 0;
  touch-action: none;

  &.strokes {
    cursor: crosshair;
  }
}
</style>

import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom'
import { onMounted, shallowRef, type Ref } from 'vue'
import type { Grid, Hex } from '@rules/hex/grid'
import { boundsOf, centreOf } from '@rules/hex/plane'
import type { Camera } from './viewport'

const RADIUS = { least: 0.6, usual: 30, most: 110 }
const CLICK_PIXELS = 5
/** How much of the board a fit leaves as a margin. */
const FIT = 0.94

/** Pan and zoom. The middle and right buttons always pan; the left one when `leftPans` says so. */
export function useCamera(
  element: Readonly<Ref<HTMLElement | null>>,
  options: {
    grid: () => Grid
    leftPans: (event: MouseEvent) => boolean
    start: () => Camera | Hex | undefined
  },
) {
  const camera = shallowRef<Camera>({ x: 0, y: 0, k: RADIUS.usual })
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([RADIUS.least, RADIUS.most])
    .clickDistance(CLICK_PIXELS)
    .filter((event: MouseEvent) => {
      if (event.type === 'dblclick') return false
      return event.type === 'wheel' || event.button > 0 || options.leftPans(event)
    })
    .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      camera.value = { x, y, k }
    })

  function moveTo({ x, y, k }: Camera): void {
    if (element.value)
      behaviour.transform(select(element.value), zoomIdentity.translate(x, y).scale(k))
  }

  function lookAt({ x, y }: { x: number; y: number }, k: number): void {
    const { clientWidth = 0, clientHeight = 0 } = element.value ?? {}
    moveTo({ x: clientWidth / 2 - x * k, y: clientHeight / 2 - y * k, k })
  }

  function centreOn(hex: Hex): void {
    const k = camera.value.k < RADIUS.usual / 3 ? RADIUS.usual : camera.value.k
    lookAt(centreOf(options.grid().layout, hex), k)
  }

  function fit(): void {
    const { clientWidth = 0, clientHeight = 0 } = element.value ?? {}
    const { left, top, right, bottom } = boundsOf(options.grid())
    const k = FIT * Math.min(clientWidth / (right - left), clientHeight / (bottom - top))
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 }
    lookAt(middle, Math.max(RADIUS.least, Math.min(k, 1.5 * RADIUS.usual)))
  }

  function zoomBy(factor: number): void {
    if (element.value) behaviour.scaleBy(select(element.value), factor)
  }

  onMounted(() => {
    if (element.value) behaviour(select(element.value))
    const start = options.start()
    if (!start) fit()
    else if ('k' in start) moveTo(start)
    else centreOn(start)
  })
  return { camera, centreOn, fit, zoomBy }
}

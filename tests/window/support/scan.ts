import { pixelAt, pointAtPixel } from '@rules/hex/backdrop'
import { centreOf, hexAtPoint } from '@rules/hex/plane'
import { pngOf } from '../../support/pictures'

/** A scan that is stretched sideways, with hexes in three tints. */
const SCAN = { origin: { x: 52, y: 44 }, scale: { x: 40, y: 36 } }
const TINTS = [
  [222, 208, 160],
  [160, 190, 140],
  [190, 170, 150],
]
export const scan = () =>
  pngOf(1000, 700, (x, y) => {
    const { col, row } = hexAtPoint('odd-q', pointAtPixel(SCAN, { x, y }))
    return TINTS.at((row + 2 * Math.abs(col % 2)) % 3)
  })

/** Clicks the centres of the hexes 0202 and 1510, as they lie on the scan. */
export async function markScan(desk) {
  const [{ backdrop }] = await desk.call('map.list')
  for (const hex of [
    { col: 1, row: 1 },
    { col: 14, row: 9 },
  ]) {
    const pixel = pixelAt(SCAN, centreOf('odd-q', hex))
    await desk.page.mouse.click(...(await desk.onScreen(pointAtPixel(backdrop, pixel))))
  }
}

import { clamp } from '@rules/arithmetic'
import { centreOf } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import type { Chart } from './chart'
import { isWithin, lineThrough, through, type Lens, type Shape } from './shapes'

export function borderLine(outline: string, colour: string, width: number): Shape[] {
  return [
    { kind: 'path', outline, stroke: { colour: `${INK.paper}b0`, width: width + 1.5 } },
    { kind: 'path', outline, stroke: { colour, width } },
  ]
}

export function trailLine(outline: string, width: number): Shape[] {
  return [
    { kind: 'path', outline, stroke: { colour: INK.night, width: width + 2 } },
    { kind: 'path', outline, stroke: { colour: INK.accent, width, dash: [width, 1.8 * width] } },
  ]
}

/** The borders of the known zones, and the way travelled. */
export function linesOf({ map, borders }: Chart, lens: Lens): Shape[] {
  const zones = map.zones.flatMap(({ code, colour }) => {
    const sides = (borders.get(code) ?? [])
      .filter(([from]) => isWithin(lens, through(lens, from), lens.k))
      .map((ends) => lineThrough(ends.map((end) => through(lens, end))))
    return sides.length > 0 ? borderLine(sides.join(''), colour, clamp(lens.k / 9, 1.3, 3)) : []
  })
  const trail = map.trail.map((chain) =>
    lineThrough(chain.map((hex) => through(lens, centreOf(map.layout, hex)))),
  )
  const width = clamp(lens.k / 8, 1.5, 3.5)
  return [...zones, ...(trail.length > 0 ? trailLine(trail.join(''), width) : [])]
}

import type { HoldingNews, Owner } from '@api/play/holding'
import { clamp, range } from '@rules/arithmetic'
import type { Hex, Layout } from '@rules/hex/grid'
import { centreOf, type Point } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import { isWithin, lineThrough, through, type Lens, type Shape } from './shapes'

/** Each owner's flag has its own cut as well as its colour: square, swallow-tailed or pointed. */
const FLAGS: Record<Owner, { fill: string; fly: [x: number, y: number][] }> = {
  ours: {
    fill: INK.ally,
    fly: [
      [0.8, 0],
      [0.8, 0.56],
    ],
  },
  enemy: {
    fill: INK.danger,
    fly: [
      [0.9, 0],
      [0.55, 0.28],
      [0.9, 0.56],
    ],
  },
  neutral: { fill: INK.neutral, fly: [[0.9, 0.28]] },
}

/** A flag on its pole, in a square of that side. */
export function pennantOf(owner: Owner, centre: Point, side: number): Shape[] {
  const at = (x: number, y: number) => ({
    x: centre.x + (x - 0.42) * side,
    y: centre.y + (y - 0.5) * side,
  })
  const { fill, fly } = FLAGS[owner]
  const cloth = `${lineThrough([at(0, 0), ...fly.map(([x, y]) => at(x, y)), at(0, 0.56)])}Z`
  const pole = lineThrough([at(0, 0), at(0, 1)])
  return [
    { kind: 'path', outline: cloth + pole, stroke: { colour: INK.paper, width: 4 } },
    { kind: 'path', outline: cloth + pole, fill, stroke: { colour: INK.night, width: 1.3 } },
  ]
}

const [STAKES, GAP] = [10, Math.PI / 2]

/** The besiegers' stockade. It is open below, where the place's name stands. */
export function siegeRingOf({ x, y }: Point, radius: number): Shape[] {
  const points = range(2 * STAKES + 1).map((index) => {
    const angle = (Math.PI + GAP) / 2 + ((2 * Math.PI - GAP) * index) / (2 * STAKES)
    const reach = radius * (index % 2 ? 1.1 : 0.9)
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) }
  })
  const [outline, width] = [lineThrough(points), clamp(radius / 10, 1.3, 3)]
  return [
    { kind: 'path', outline, stroke: { colour: INK.paper, width: width + 2 } },
    { kind: 'path', outline, stroke: { colour: INK.danger, width } },
  ]
}

interface Land {
  layout: Layout
  places: { hex: Hex; held?: HoldingNews }[]
}

/** The flags fly above their hexes, clear of the tokens that stand in them. */
export const holdingsOf = ({ layout, places }: Land, lens: Omit<Lens, 'widthOf'>): Shape[] =>
  places.flatMap(({ hex, held }) => {
    const centre = through(lens, centreOf(layout, hex))
    const radius = Math.max(lens.k, 11)
    if (!held || !isWithin(lens, centre, 3 * radius)) return []
    const side = clamp(lens.k * 0.75, 12, 30)
    const top = { x: centre.x + side * 0.42, y: centre.y - radius * 0.6 - side / 2 }
    return [
      ...(held.besieged ? siegeRingOf(centre, radius) : []),
      ...pennantOf(held.owner, top, side),
    ]
  })

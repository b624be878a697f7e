// The land under the players' map as SVG, drawn once and then shown at several sizes.
import { range } from '@rules/arithmetic'
import { indexOf, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { centreOf, cornerOf, type Point } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import type { Binding } from '../binding'
import { markup, type Markup } from '../html'
import type { Chart } from './chart'
import { pairOf, rounded, through, type Shape } from './shapes'
import { placing, shapeSvg } from './svg'
import { UNEXPLORED } from './swatches'

/** A hex's outer radius in the ground's own units. */
export const GROUND_RADIUS = 26

const onGround = (point: Point) => through({ x: 0, y: 0, k: GROUND_RADIUS }, point)
const middleIn = ({ map }: Chart, hex: Hex) => onGround(centreOf(map.layout, hex))
const plus = (a: Point, b: Point, times = 1) => ({ x: a.x + times * b.x, y: a.y + times * b.y })

const terrainOf = ({ map, layers }: Chart, hex: Hex) =>
  map.terrains.find(({ code }) => code === layers.terrain[indexOf(map, hex)])

const isRevealed = ({ map, layers }: Chart, hex: Hex) => Boolean(layers.revealed[indexOf(map, hex)])

function hexShapes(chart: Chart, hexes: Hex[]): Shape[] {
  const corner = (number: number) => onGround(cornerOf(chart.map.layout, number))
  const sides = range(5).map((each) => pairOf(plus(corner(each + 1), corner(each), -1)))
  const fillOf = (hex: Hex) =>
    isRevealed(chart, hex) ? (terrainOf(chart, hex)?.colour ?? INK.blank) : UNEXPLORED
  return [...Map.groupBy(hexes, fillOf)].map(([fill, alike]) => ({
    kind: 'path',
    outline: alike
      .map((hex) => `M${pairOf(plus(middleIn(chart, hex), corner(0)))}l${sides.join(' ')}z`)
      .join(''),
    fill,
    stroke: { colour: '#2a241524', width: 1.2 },
  }))
}

/** A way through a hex bends smoothly; ends and forks meet in its centre. */
function wayOutline(chart: Chart, hexes: Hex[], links: Uint16Array): string {
  const { map } = chart
  const sideOf = (direction: number) =>
    plus(cornerOf(map.layout, direction), cornerOf(map.layout, direction + 1))
  const pieces = hexes.map((hex) => {
    const [bits = 0, centre] = [links[indexOf(map, hex)], middleIn(chart, hex)]
    const exits = range(6)
      .filter((direction) => bits & (1 << direction))
      .map((direction) => pairOf(plus(centre, sideOf(direction), GROUND_RADIUS / 2)))
    return exits.length === 2
      ? `M${exits.join(`Q${pairOf(centre)} `)}`
      : exits.map((exit) => `M${exit}L${pairOf(centre)}`).join('')
  })
  return pieces.join('')
}

function wayShapes(chart: Chart, hexes: Hex[]): Shape[] {
  const { river, road } = chart.layers
  const strokes = [
    [river, INK.river, 0.19],
    [road, INK.road, 0.16],
    [road, INK.paving, 0.06],
  ] as const
  return strokes.map(([links, colour, width]) => ({
    kind: 'path',
    outline: wayOutline(chart, hexes, links),
    stroke: { colour, width: width * GROUND_RADIUS },
  }))
}

/** Each glyph is sized once, and then only moved. */
function reliefSvg(binding: Binding, chart: Chart, hexes: Hex[], id: string): Markup[] {
  const sized = placing({ x: 0, y: 0.1 * GROUND_RADIUS }, 0.9 * GROUND_RADIUS)
  const byGlyph = Map.groupBy(hexes, (hex) => terrainOf(chart, hex)?.glyph)
  return [...byGlyph].flatMap(([glyph, alike]) => {
    if (!glyph) return []
    const stamps = alike.map((hex) => {
      const { x, y } = middleIn(chart, hex)
      return markup`<use href="#${id}${glyph}" x="${Math.round(x)}" y="${Math.round(y)}"/>`
    })
    return markup`<defs><use id="${id}${glyph}" href="${binding.glyph(glyph)}" transform="${sized}"/></defs>${stamps}`
  })
}

/** Defines `<id>-land`, `<id>-relief` and `<id>-ways`. */
export function groundSvg(binding: Binding, chart: Chart, hexes: Hex[], id: string): Markup {
  const drawn = (shapes: Shape[]) => shapes.map((shape) => shapeSvg(binding, shape))
  return markup`<svg class="stock" aria-hidden="true"><defs>
    <g id="${id}-land" paint-order="normal">${drawn(hexShapes(chart, hexes))}</g>
    <g id="${id}-relief" fill="${INK.relief}">${reliefSvg(binding, chart, hexes, id)}</g>
    <g id="${id}-ways">${drawn(wayShapes(chart, hexes))}</g>
  </defs></svg>`
}

export function numbersSvg(chart: Chart, hexes: Hex[]): Markup[] {
  return [...Map.groupBy(hexes, (hex) => isRevealed(chart, hex))].map(([isSeen, alike]) => {
    const numbers = alike.map((hex) => {
      const { x, y } = middleIn(chart, hex)
      const line = Math.round(y - 0.48 * GROUND_RADIUS)
      return markup`<text x="${rounded(x)}" y="${line}">${labelOf(chart.map, hex)}</text>`
    })
    return markup`<g class="numbers" fill="${isSeen ? '#2a2415c0' : '#ffffffa0'}">${numbers}</g>`
  })
}

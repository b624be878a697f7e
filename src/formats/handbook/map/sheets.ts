import type { PlayerMap } from '@api/story/player'
import { range } from '@rules/arithmetic'
import type { Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import type { Binding } from '../binding'
import { markup, type Content } from '../html'
import { areaOf, lensOn } from './atlas'
import { chartOf } from './chart'
import { GROUND_RADIUS, groundSvg, numbersSvg } from './ground'
import { overlayOf } from './overlay'
import { pairOf } from './shapes'
import { shapeSvg } from './svg'

/** In hexes: the most that A4 takes with numbers that can still be read. */
const SHEET = { cols: 22, rows: 22 }

/** The lines of each sheet along one side, shared out evenly. */
function stripsOf(lines: number, most: number): number[][] {
  const each = Math.ceil(lines / Math.ceil(lines / most))
  return [...Map.groupBy(range(lines), (line) => Math.floor(line / each)).values()]
}

/** A map for print, cut into sheets. Of a large one, only those with a place on them are drawn. */
export function sheetsHtml(binding: Binding, map: PlayerMap): Content {
  const chart = chartOf(map)
  const all = stripsOf(map.rows, SHEET.rows).flatMap((rows) =>
    stripsOf(map.cols, SHEET.cols).map((cols) => {
      const isOn = ({ hex }: { hex: Hex }) => cols.includes(hex.col) && rows.includes(hex.row)
      return { cols, rows, isOn, places: map.places.filter(isOn) }
    }),
  )
  const wanted = all.length > 1 ? all.filter(({ places }) => places.length > 0) : all

  return wanted.map(({ cols, rows, isOn, places }, index) => {
    const hexes = rows.flatMap((row) => cols.map((col) => ({ col, row })))
    const [id, lens] = [`sheet${index}`, lensOn(areaOf(chart, hexes))]
    const marks = { places, groups: map.groups.filter(isOn), forces: map.forces.filter(isOn) }
    const overlay = overlayOf({ ...chart, map: { ...map, ...marks } }, lens)
    const corners = [hexes[0], hexes.at(-1)].map((hex) => hex && labelOf(map, hex)).join(' – ')
    return markup`<figure>
      ${groundSvg(binding, chart, hexes, id)}
      <svg class="sheet" viewBox="0 0 ${lens.width} ${lens.height}" role="img" aria-label="${corners}">
        <g transform="translate(${pairOf(lens)})scale(${(lens.k / GROUND_RADIUS).toFixed(4)})">
          ${['land', 'relief', 'ways'].map((part) => markup`<use href="#${id}-${part}"/>`)}
          ${numbersSvg(chart, hexes)}
        </g>
        ${overlay.map((shape) => shapeSvg(binding, shape))}
      </svg>
      ${all.length > 1 && markup`<figcaption>${corners}</figcaption>`}
    </figure>`
  })
}

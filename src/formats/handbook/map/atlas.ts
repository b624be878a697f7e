import type { Article } from '@api/story/handbook'
import type { PlayerMap } from '@api/story/player'
import { clamp, range } from '@rules/arithmetic'
import type { Hex } from '@rules/hex/grid'
import { centreOf, type Rectangle } from '@rules/hex/plane'
import type { Binding } from '../binding'
import { markup, type Content } from '../html'
import { chartOf, type Chart } from './chart'
import { GROUND_RADIUS, groundSvg, numbersSvg } from './ground'
import { overlayOf } from './overlay'
import { pairOf, through, type Lens } from './shapes'
import { guessWidth, shapeSvg } from './svg'
import { SWATCH, swatchOf } from './swatches'

/** In hexes: the most that is drawn of one map each way, and of all the maps together. */
const DRAWN = { side: 60, all: 15_000 }

/** In pixels: what a phone and a wider screen give a map. Names are set for each anew. */
const WIDTHS = { narrow: 360, wide: 720 }
const LEAST_RELIEF = 9

const focusOf = ({ map: { groups }, hexes }: Chart): Hex =>
  (groups.find(({ isParty }) => isParty) ?? groups[0])?.hex ??
  hexes[hexes.length >> 1] ?? { col: 0, row: 0 }

/** The columns or rows to draw: all that are known and one more, or those around the focus. */
function spanOf(chart: Chart, axis: keyof Hex, lines: number) {
  const focus = focusOf(chart)[axis]
  const known = chart.hexes.map((hex) => hex[axis])
  const first = Math.max(0, known.reduce((a, b) => Math.min(a, b), focus) - 1)
  const last = Math.min(lines - 1, known.reduce((a, b) => Math.max(a, b), focus) + 1)
  const length = Math.min(DRAWN.side, last - first + 1)
  const from = clamp(focus - (length >> 1), first, last - length + 1)
  return {
    lines: range(length).map((each) => from + each),
    isCut: known.some((line) => line < from || line >= from + length),
  }
}

export function areaOf({ map }: Chart, hexes: Hex[]): Rectangle {
  const centres = hexes.map((hex) => centreOf(map.layout, hex))
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)]
  const margin = 1.2
  return {
    left: Math.min(...xs) - margin,
    right: Math.max(...xs) + margin,
    top: Math.min(...ys) - margin,
    bottom: Math.max(...ys) + margin,
  }
}

/** A small map is not blown up, and stands in the middle of the width. */
export function lensOn({ left, top, right, bottom }: Rectangle, wanted?: number): Lens {
  const width = wanted ?? Math.max(WIDTHS.narrow, Math.ceil((right - left) * GROUND_RADIUS))
  const k = Math.min(GROUND_RADIUS, width / (right - left))
  const [x, y] = [width / 2 - (k * (left + right)) / 2, -top * k]
  return { x, y, k, width, height: Math.ceil((bottom - top) * k), widthOf: guessWidth }
}

export function legendHtml(binding: Binding, { legend }: PlayerMap): Content {
  const items = legend.map((item) => {
    const shapes = swatchOf(item).map((shape) => shapeSvg(binding, shape))
    return markup`<li><svg viewBox="0 0 ${SWATCH} ${SWATCH}" aria-hidden="true">${shapes}</svg>${item.label}</li>`
  })
  return markup`<ul class="legend" aria-label="${binding.say('legend')}">${items}</ul>`
}

/** Draws the maps of one page, until they have used up its room. */
export class Atlas {
  private room = DRAWN.all

  constructor(private readonly binding: Binding) {}

  pageOf({ id, title }: Article, map: PlayerMap): Content {
    const { binding } = this
    const anchor = binding.anchorOf(id) ?? ''
    return markup`<article class="card map" id="${anchor}">
      <h3>${title}</h3>
      ${this.drawn(chartOf(map), title, anchor)}
      ${legendHtml(binding, map)}
    </article>`
  }

  private drawn(chart: Chart, name: string, id: string): Content {
    const [{ binding }, { say }, { map }] = [this, this.binding, chart]
    const [across, down] = [spanOf(chart, 'col', map.cols), spanOf(chart, 'row', map.rows)]
    const hexes = down.lines.flatMap((row) => across.lines.map((col) => ({ col, row })))
    if (hexes.length > this.room) return markup`<p class="quiet">${say('undrawn')}</p>`
    this.room -= hexes.length

    const area = areaOf(chart, hexes)
    function picture(kind: string, lens: Lens, more?: Content) {
      const parts = ['land', ...(lens.k >= LEAST_RELIEF ? ['relief'] : []), 'ways']
      return markup`<svg class="${kind}" viewBox="0 0 ${lens.width} ${lens.height}"
        width="${lens.width}" height="${lens.height}" role="img" aria-label="${say('mapOf', { name })}">
        <g transform="translate(${pairOf(lens)})scale(${(lens.k / GROUND_RADIUS).toFixed(4)})">
          ${parts.map((part) => markup`<use href="#${id}-${part}"/>`)}${more}
        </g>
        ${overlayOf(chart, lens).map((shape) => shapeSvg(binding, shape))}
      </svg>`
    }
    const close = lensOn(area)
    const { width, height } = close
    const focus = Object.entries({
      ...through(close, centreOf(map.layout, focusOf(chart))),
      width,
      height,
    }).map(([measure, pixels]) => `--${measure}:${Math.round(pixels)}px;`)
    const size = { cols: across.lines.length, rows: down.lines.length }
    const hasParty = map.groups.some(({ isParty }) => isParty)
    return markup`${groundSvg(binding, chart, hexes, id)}
      ${Object.entries(WIDTHS).map(([kind, width]) => picture(kind, lensOn(area, width)))}
      ${(across.isCut || down.isCut) && markup`<p class="quiet">${say('cropped', size)}</p>`}
      <details>
        <summary>${say('closer')}</summary>
        <div class="pane" tabindex="0" role="group" aria-label="${say('closerOf', { name })}">
          ${picture('close', close, numbersSvg(chart, hexes))}
          <span class="focus" id="${id}-party" style="${focus}"></span>
        </div>
        ${hasParty && markup`<a class="find" href="#${id}-party">${say('findParty')}</a>`}
      </details>`
  }
}

import { range } from '@rules/arithmetic'
import type { Hex } from '@rules/hex/grid'
import type { Numbering } from '@rules/hex/labels'
import type { Point } from '@rules/hex/plane'
import { block, heading, paragraphsOf } from '../document/tree'
import type { Contents, ReadHex, ReadMap, ReadPlace, Report } from '../reading'
import { childOf, childrenOf, descendantsOf, ownTextOf, textOfHtml, type Tag } from '../text/markup'
import { chainThrough, hexUnder, pathKindOf, type Drawing } from './geometry'
import { requireFitting } from './pack'

const FIRST = { x: 150, y: 150 }

const DRAWINGS: Partial<Record<string, Drawing>> = {
  COLUMNS: { layout: 'odd-q', first: FIRST, step: { x: 225, y: 300 } },
  ROWS: { layout: 'odd-r', first: FIRST, step: { x: 300, y: 225 } },
}

const CURVE_STEPS = 8

/** Each `tilerow` is a column, whichever way the hexes point. */
function hexesOf(root: Tag, tiles: Tag, report: Report): ReadHex[] {
  const words = ownTextOf(childOf(root, 'terrainmap')).trim().split('\t')
  const terrains = new Map(
    words.flatMap((name, index) =>
      index % 2 === 0 ? [[words[index + 1]?.trim(), name] as const] : [],
    ),
  )
  const columns = childrenOf(tiles, 'tilerow').map((tag) =>
    ownTextOf(tag)
      .split('\n')
      .filter((line) => line.trim()),
  )
  if (
    columns.length !== Number(tiles.attrs.tilesWide) ||
    columns.some(({ length }) => length !== Number(tiles.attrs.tilesHigh))
  )
    report.refuse('damaged')

  return columns.flatMap((lines, col) =>
    lines.flatMap((line, row): ReadHex | [] => {
      const [index, , , gmOnly] = line.trim().split('\t')
      const terrain = terrains.get(index) ?? report.refuse('damaged')
      return terrain === 'Blank'
        ? []
        : { col, row, terrain, ...(gmOnly === '1' && { secret: true }) }
    }),
  )
}

function numberingOf({ attrs }: Pick<Tag, 'attrs'> = { attrs: {} }): Numbering {
  return {
    style: attrs.numberSeparator === '' ? 'joined' : 'dotted',
    firstCol: Math.trunc(Number(attrs.numberFirstCol)) || 0,
    firstRow: Math.trunc(Number(attrs.numberFirstRow)) || 0,
    rowFirst: attrs.numberOrder?.startsWith('ROW') ?? false,
    fromBottom: false,
  }
}

/** A shape's strokes, each as points along it. */
function strokesOf(shape: Tag): Point[][] {
  const strokes: Point[][] = []
  for (const { attrs } of childrenOf(shape, 'p')) {
    const at = (x = 'x', y = 'y') => ({ x: Number(attrs[x]), y: Number(attrs[y]) })
    if (attrs.type === 'm' || strokes.length === 0) strokes.push([])
    const [stroke = [], end] = [strokes.at(-1), at()]
    const controls = [stroke.at(-1) ?? end, at('cx1', 'cy1'), at('cx2', 'cy2'), end]
    const along = (t: number): Point => {
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3]
      const mix = (axis: keyof Point) =>
        controls.reduce((total, point, i) => total + point[axis] * (weights[i] ?? 0), 0)
      return { x: mix('x'), y: mix('y') }
    }
    stroke.push(
      ...(attrs.type === 'c'
        ? range(CURVE_STEPS).map((step) => along((step + 1) / CURVE_STEPS))
        : [end]),
    )
  }
  return strokes
}

/** The lore pages, as one note. */
function loreOf(root: Tag, report: Report): Contents['notes'] {
  const pagesIn = (tag: Tag | undefined): Tag[] =>
    childrenOf(tag, 'information').flatMap((page) => [page, ...pagesIn(page)])
  const blocks = pagesIn(childOf(root, 'informations')).flatMap((page) => {
    const [title = '', text] = [page.attrs.title, textOfHtml(ownTextOf(page), report)]
    return text && text !== title
      ? [heading(title), ...paragraphsOf(text.replaceAll('\n', '\n\n'))]
      : []
  })
  return blocks.length > 0
    ? [{ key: report.stem, title: report.stem, body: block('doc', blocks) }]
    : []
}

export function readWorldographer(root: Tag, report: Report): Partial<Contents> {
  const { hexOrientation = '' } = root.attrs
  const drawing = DRAWINGS[hexOrientation] ?? report.refuse('notHex', { kind: hexOrientation })
  const tiles = childOf(root, 'tiles') ?? report.refuse('damaged')
  const [cols, rows] = [Number(tiles.attrs.tilesWide), Number(tiles.attrs.tilesHigh)]
  requireFitting(cols, rows, report)

  const leftOut = { otherLevel: childrenOf(root, 'tiles').length - 1, drawings: 0 }
  function hexOf(
    level: string | undefined,
    x?: string | number,
    y?: string | number,
  ): Hex | undefined {
    const hex =
      (level ?? tiles.attrs.viewLevel) === tiles.attrs.viewLevel
        ? hexUnder(drawing, { x: Number(x), y: Number(y) })
        : undefined
    if (!hex) leftOut.otherLevel++
    return hex
  }
  const map: ReadMap = {
    name: report.stem,
    layout: drawing.layout,
    frame: [
      { col: 0, row: 0 },
      { col: cols - 1, row: rows - 1 },
    ],
    numbering: numberingOf(childOf(root, 'gridandnumbering')),
    hexes: hexesOf(root, tiles, report),
    places: [],
    notes: [],
    paths: [],
  }

  const byUuid = new Map<string | undefined, ReadPlace>()
  for (const tag of [
    ...childrenOf(childOf(root, 'features')),
    ...childrenOf(childOf(root, 'labels')),
  ]) {
    const { viewLevel, x, y } = childOf(tag, 'location')?.attrs ?? {}
    const [hex, kind] = [hexOf(viewLevel, x, y), tag.attrs.type?.replace(/^.*\//, '') ?? '']
    const name = ownTextOf(childOf(tag, 'label') ?? tag)
      .trim()
      .replace(/\s+/g, ' ')
    if (!hex || (!name && (!kind || /coast/i.test(kind)))) continue
    const place: ReadPlace = {
      ...hex,
      name,
      kind,
      ...(tag.attrs.isGMOnly === 'true' && { renown: 'hidden' }),
    }
    map.places.push(place)
    if (tag.attrs.uuid) byUuid.set(tag.attrs.uuid, place)
  }

  for (const note of childrenOf(childOf(root, 'notes'))) {
    const page = textOfHtml(ownTextOf(childOf(note, 'notetext')), report)
    const tables = childrenOf(note, 'table').map((table) => textOfHtml(ownTextOf(table), report))
    const text = [note.attrs.title, page, ...tables].filter(Boolean).join('\n')
    const [place, [level, x, y]] = [byUuid.get(note.attrs.parent), note.attrs.key?.split(',') ?? []]
    const hex = place ? undefined : hexOf(level, x ?? note.attrs.x, y ?? note.attrs.y)
    if (place) place.note = [place.note, text].filter(Boolean).join('\n\n')
    else if (hex) map.notes.push({ ...hex, text })
  }

  // Terrain on a further layer is placed by the corner of its hex's box.
  for (const { attrs } of descendantsOf(childOf(root, 'extraTerrain'), 'terrainAndLocation')) {
    const [x = NaN, y = NaN] = attrs.location?.split(',').map(Number) ?? []
    const hex = hexOf(undefined, x + FIRST.x, y + FIRST.y)
    if (hex && attrs.name) map.notes.push({ ...hex, text: attrs.name })
  }

  for (const shape of childrenOf(childOf(root, 'shapes'))) {
    const kind = pathKindOf(shape.attrs.tags ?? '')
    if (!kind) leftOut.drawings++
    else
      for (const stroke of strokesOf(shape))
        map.paths.push({
          kind,
          hexes: chainThrough(
            map.layout,
            stroke.flatMap((point) => hexUnder(drawing, point) ?? []),
          ),
        })
  }

  const counts = { ...leftOut, secretHexes: map.hexes.filter(({ secret }) => secret).length }
  for (const code of ['otherLevel', 'drawings', 'secretHexes'] as const)
    if (counts[code] > 0) report.warn(code, { n: counts[code] })
  if (map.hexes.length > 0) report.warn('hexData')
  return { maps: [map], notes: loreOf(root, report) }
}

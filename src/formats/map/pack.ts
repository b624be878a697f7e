import type { PackedInput } from '@api/story/parcel'
import { makeLayer } from '@api/world/map-cells'
import {
  contains,
  directionTo,
  grownLayout,
  indexOf,
  MAX_GRID_SIDE,
  opposite,
  type Grid,
  type Hex,
} from '@rules/hex/grid'
import type { ReadMap, Report } from '../reading'
import { guessPlaceGlyph } from './guessing'

/** A map grows by this much at most to hold what is drawn beside it. */
const MARGIN = 20

export function requireFitting(cols: number, rows: number, report: Report): void {
  if (![cols, rows].every((side) => Number.isInteger(side) && side > 0)) report.refuse('damaged')
  if (Math.max(cols, rows) > MAX_GRID_SIDE)
    report.refuse('mapTooLarge', { cols, rows, limit: MAX_GRID_SIDE })
}

function boxAround(hexes: Hex[]) {
  const end = (pick: typeof Math.min, axis: keyof Hex) =>
    hexes.reduce((found, hex) => pick(found, hex[axis]), hexes[0]?.[axis] ?? 0)
  const corner = { col: end(Math.min, 'col'), row: end(Math.min, 'row') }
  return {
    corner,
    cols: end(Math.max, 'col') - corner.col + 1,
    rows: end(Math.max, 'row') - corner.row + 1,
  }
}

function extentOf({ frame, hexes, places, notes, paths }: ReadMap) {
  const extras = [...places, ...notes, ...paths.flatMap((path) => path.hexes)]
  const land = frame.length + hexes.length > 0 ? [...frame, ...hexes] : extras
  const { corner, cols, rows } = boxAround(land)
  const isNear = ({ col, row }: Hex) =>
    Math.max(
      corner.col - col,
      col - corner.col - cols,
      corner.row - row,
      row - corner.row - rows,
    ) <= MARGIN
  const grown = boxAround([...land, ...extras.filter(isNear)])
  return Math.max(grown.cols, grown.rows) > MAX_GRID_SIDE ? { corner, cols, rows } : grown
}

function linksOf(grid: Grid, chains: Hex[][]): string {
  const cells = new Uint16Array(grid.cols * grid.rows)
  const link = (hex: Hex, direction: number) =>
    (cells[indexOf(grid, hex)] = (cells[indexOf(grid, hex)] ?? 0) | (1 << direction))
  for (const chain of chains) {
    for (const [index, to] of chain.entries()) {
      const from = chain[index - 1] ?? to
      const direction = directionTo(grid.layout, from, to)
      if (direction < 0 || !contains(grid, from) || !contains(grid, to)) continue
      link(from, direction)
      link(to, opposite(direction))
    }
  }
  return makeLayer(cells)
}

/** Moves the map's corner to 0, 0; its hexes keep their neighbours and their numbers. */
export function packMap(
  map: ReadMap,
  codeOf: (terrain: string) => number,
  report: Report,
): PackedInput<'maps'> {
  const { corner, cols, rows } = extentOf(map)
  requireFitting(cols, rows, report)
  const grid = {
    layout: grownLayout(map.layout, { col: Math.abs(corner.col), row: Math.abs(corner.row) }),
    cols,
    rows,
  }
  const moved = ({ col, row }: Hex): Hex => ({ col: col - corner.col, row: row - corner.row })
  function isOnMap(hex: Hex, name: string): boolean {
    if (!contains(grid, moved(hex))) report.warn('offMap', { name })
    return contains(grid, moved(hex))
  }

  const [terrain, revealed] = [new Uint16Array(cols * rows), new Uint16Array(cols * rows).fill(1)]
  for (const hex of map.hexes) {
    terrain[indexOf(grid, moved(hex))] = codeOf(hex.terrain)
    if (hex.secret) revealed[indexOf(grid, moved(hex))] = 0
  }
  const paths = (kind: string) =>
    linksOf(
      grid,
      map.paths.filter((path) => path.kind === kind).map(({ hexes }) => hexes.map(moved)),
    )
  const notes = Map.groupBy(
    map.notes.filter((note) => isOnMap(note, note.text)),
    ({ col, row }) => `${col},${row}`,
  )
  const { firstCol, firstRow } = map.numbering

  return {
    name: map.name,
    ...grid,
    numbering: {
      ...map.numbering,
      firstCol: firstCol + corner.col,
      firstRow: firstRow + corner.row,
    },
    cells: {
      terrain: makeLayer(terrain),
      revealed: makeLayer(revealed),
      road: paths('road'),
      river: paths('river'),
    },
    places: map.places
      .filter((place) => isOnMap(place, place.name))
      .map(({ name, kind, renown = 'withHex', note = '', ...hex }) => ({
        name: name || kind || '?',
        hex: moved(hex),
        glyph: guessPlaceGlyph(kind) ?? guessPlaceGlyph(name) ?? 'village',
        renown,
        notes: { secret: note },
      })),
    hexNotes: [...notes.values()].flatMap((same) =>
      same[0]
        ? {
            hex: moved(same[0]),
            notes: { secret: [...new Set(same.map(({ text }) => text))].join('\n\n') },
          }
        : [],
    ),
  }
}

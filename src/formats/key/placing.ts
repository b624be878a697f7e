import type { Packed, PackedInput } from '@api/story/parcel'
import type { Place } from '@api/world/place'
import { MAX_GRID_SIDE, sameHex } from '@rules/hex/grid'
import { parseAnyLabel, parseLabel, USUAL_NUMBERING, type NumberedGrid } from '@rules/hex/labels'
import { fold } from '@wording/base/fold'
import { glyphForPlace } from '../map/guessing'
import type { KeyedPlace } from '../reading'

const LEAST_SIDE = 10

/** A key is the GM's own. Its plain text is for the players only where it keeps its secrets apart. */
export const isPlainTextPublic = (key: KeyedPlace[]): boolean =>
  key.some(({ secret }) => secret) && !key.some((place) => place.public)

export function notesOf(place: KeyedPlace, isPublic: boolean): Packed<'places'>['notes'] {
  const joined = (...texts: string[]) => texts.filter(Boolean).join('\n\n')
  return isPublic
    ? { public: joined(place.public, place.text), secret: place.secret }
    : { public: place.public, secret: joined(place.text, place.secret) }
}

export const packPlace = (place: KeyedPlace, isPublic: boolean): PackedInput<'places'> => ({
  hex: place.hex,
  name: place.name,
  glyph: glyphForPlace(place.name),
  notes: notesOf(place, isPublic),
})

export interface Landing {
  isOnMap: boolean
  /** The place of this name that the hex has already. */
  same: Place | undefined
  /** Its other places. */
  others: Place[]
}

/** Makes a function that tells what a place of a key would meet on the map. */
export function landingOn(map: NumberedGrid & { id: string | null }, held: Place[]) {
  const byColumn = Map.groupBy(
    held.filter(({ mapId }) => mapId === map.id),
    ({ hex }) => hex.col,
  )
  return ({ hex: label, name }: Pick<KeyedPlace, 'hex' | 'name'>): Landing => {
    const hex = parseLabel(map, label)
    const there = hex ? (byColumn.get(hex.col) ?? []).filter((each) => sameHex(each.hex, hex)) : []
    const same = there.find((each) => fold(each.name) === fold(name))
    return { isOnMap: hex !== undefined, same, others: there.filter((each) => each !== same) }
  }
}

/** A blank map that holds a key, for a campaign that has none. */
export function mapHolding(key: KeyedPlace[], name: string): PackedInput<'maps'> {
  const endless = {
    layout: 'odd-q',
    cols: 1,
    rows: 1,
    numbering: { ...USUAL_NUMBERING, firstCol: 0, firstRow: 0 },
  } as const
  const hexes = key.flatMap(({ hex }) => parseAnyLabel(endless, hex) ?? [])
  function extentOf(axis: 'col' | 'row'): [first: number, size: number] {
    const first = hexes.reduce((least, hex) => Math.min(least, hex[axis]), 1)
    const last = hexes.reduce((most, hex) => Math.max(most, hex[axis]), first + LEAST_SIDE - 1)
    return [first, Math.min(last - first + 1, MAX_GRID_SIDE)]
  }
  const [[firstCol, cols], [firstRow, rows]] = [extentOf('col'), extentOf('row')]
  const label = key[0]?.hex ?? ''
  const style = /^[A-Z]/.test(label) ? 'lettered' : label.includes('.') ? 'dotted' : 'joined'
  return {
    name,
    layout: endless.layout,
    cols,
    rows,
    numbering: { ...USUAL_NUMBERING, style, firstCol, firstRow },
    cells: {},
  }
}

import type { Place } from '@api/world/place'
import { MAX_GRID_SIDE, sameHex, type Hex } from '@rules/hex/grid'
import { parseAnyLabel, parseLabel, type NumberedGrid } from '@rules/hex/labels'
import { fold } from '@wording/base/fold'

/** The hex with that number, or of the place with that name. A part of a name will do if it is clear. */
export function hexCalled(text: string, map: NumberedGrid, places: Place[]): Hex | undefined {
  const sought = fold(text.trim())
  const whole = places.filter(({ name }) => fold(name) === sought)
  const partly = /\p{L}/u.test(sought)
    ? places.filter(({ name }) => fold(name).includes(sought))
    : []
  const [first, ...others] = (whole.length > 0 ? whole : partly).map(({ hex }) => hex)
  return (
    parseLabel(map, text) ??
    (first && others.every((hex) => sameHex(hex, first)) ? first : undefined)
  )
}

/** A hex on a picture may lie past the grid's far edges, but not before the first number. */
export function markedHex(text: string, map: NumberedGrid): Hex | undefined {
  const hex = parseAnyLabel(map, text)
  const counted = hex && [hex.col, map.numbering.fromBottom ? map.rows - 1 - hex.row : hex.row]
  return counted?.every((line) => line >= 0 && line < MAX_GRID_SIDE) ? hex : undefined
}

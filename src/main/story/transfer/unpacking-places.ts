import { refuse } from '@api/base/errors'
import type { Parcel } from '@api/story/parcel'
import { createRow } from '@main/base/editing'
import { addProse } from '@main/base/prose/handlers'
import type { Context } from '@main/engine/context'
import { maps, places } from '@main/store/schema'
import { USUAL_PLACE } from '@main/world/place/handlers'
import type { Hex } from '@rules/hex/grid'
import { parseLabel } from '@rules/hex/labels'
import { fold } from '@wording/base/fold'

const keyOf = ({ mapId, hex, name }: { mapId: string; hex: Hex; name: string }) =>
  `${mapId}/${hex.col},${hex.row}/${fold(name)}`

/** The places of a hex key. One that the map has already stays as it is. */
export function unpackPlaces(
  context: Context,
  packed: Parcel['places'],
  importedMapId: string | undefined,
): string[] {
  if (packed.length === 0) return []
  const { rows } = context
  const held = new Set(rows.list(places).map(keyOf))
  return packed.flatMap(({ hex: label, mapId: chosen, notes, ...fields }) => {
    const wanted = chosen ?? importedMapId
    const map = wanted ? rows.get(maps, wanted) : rows.list(maps)[0]
    const hex = map && parseLabel(map, label)
    if (!hex) return refuse('import.noHex', { name: fields.name, hex: label })
    const place = { ...USUAL_PLACE, ...fields, mapId: map.id, hex }
    if (held.has(keyOf(place))) return []
    const { id } = createRow(context, places, 'place', place)
    addProse(rows, id, notes)
    return id
  })
}

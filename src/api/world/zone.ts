import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, hex, id, name, optional, rating, side, type Created } from '@api/base/fields'

export const MAX_RINGS = 30

export interface Zone {
  id: string
  code: number
  name: string
  maxRating: number
  /** The lowest face of the event die that brings an event; `null` takes the campaign's. */
  eventFrom: number | null
  safe: boolean
  tableId: string | null
}

export const zoneFields = {
  name,
  maxRating: rating,
  eventFrom: z.int().min(1).max(21).nullable(),
  safe: z.boolean(),
  tableId: id.nullable(),
}
const newZone = { ...optional(zoneFields), name }

export const zoneApi = {
  'zone.list': query('Every danger zone', {}).returns<Zone[]>(),
  'zone.create': command('Adds a danger zone', newZone).returns<Created>(),
  'zone.rings': command('Makes and paints zones in rings around a hex, from the inside out', {
    mapId: id,
    centre: hex,
    rings: z
      .array(z.strictObject({ ...newZone, width: side }))
      .min(1)
      .max(MAX_RINGS),
  }).returns<Created[]>(),
  'zone.edit': command('Changes a danger zone', { id, changes: changesOf(zoneFields) }),
  'zone.remove': command('Deletes a danger zone and clears its hexes', { id }),
}

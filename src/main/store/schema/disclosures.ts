import type { Renown } from '@api/world/place'
import { number, table, textColumn } from '../columns'

/** By the id of a zone. One with no row is hidden. */
export const knownZones = table('known_zones', {
  renown: textColumn<Exclude<Renown, 'hidden'>>().notNull(),
})

/** By the id of a force: where and when the players last saw it, wherever it has gone since. */
export const sightings = table('sightings', {
  /** As in the chronicle, so it outlasts a resize. */
  site: textColumn().notNull(),
  at: number().notNull(),
})

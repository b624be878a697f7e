import type { ChronicleLine } from '@api/base/chronicle'
import { query } from '@api/base/contract'
import { hex, id } from '@api/base/fields'
import type { EncounterView } from './encounter'

export interface HexReport {
  /** Stays with the hex when the map is resized. Its notes are kept under it. */
  id: string
  /** A rider's time to enter it off any road; `null` where that cannot be done. */
  minutes: number | null
  eventChance: number
  encounters: EncounterView[]
  /** Newest first. */
  history: ChronicleLine[]
}

export const hexApi = {
  'map.inspect': query('What is known of a hex beyond its layers', {
    mapId: id,
    hex,
  }).returns<HexReport>(),
}

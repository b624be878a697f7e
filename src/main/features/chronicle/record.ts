import type { Entry } from '@api/chronicle-entries'
import type { Created } from '@api/fields'
import type { Hex } from '@rules/hex/grid'
import type { Context } from '../../campaign/context'
import { chronicle } from '../../store/schema'
import { nowOf } from '../campaign/current'

export interface Tags {
  secret?: boolean
  groupId?: string
  heroId?: string | null
  site?: string | null
}

export const siteOf = ({ mapId, hex }: { mapId: string | null; hex: Hex | null }): string | null =>
  mapId && hex ? `${mapId}/${hex.col},${hex.row}` : null

/** Writes an entry at the present game time. */
export function record(context: Context, entry: Entry, tags: Tags = {}): Created {
  const id = context.newId('entry')
  const untagged = { secret: false, groupId: null, heroId: null, site: null }
  context.rows.insert(chronicle, { id, at: nowOf(context), entry, ...untagged, ...tags })
  return { id }
}

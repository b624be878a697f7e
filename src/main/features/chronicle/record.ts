import type { ChronicleLine } from '@api/chronicle'
import type { Entry } from '@api/chronicle-entries'
import type { Created, Site } from '@api/fields'
import type { Hex } from '@rules/hex/grid'
import type { Context, View } from '../../campaign/context'
import type { Row } from '../../store/rows'
import { chronicle, heroes, maps } from '../../store/schema'
import { campaignOf } from '../campaign/current'
import { GM_ONLY_KINDS, TOPIC_OF } from '@api/topics'

export type Tags = Partial<Omit<Row<typeof chronicle>, 'id' | 'entry'>>

/** Names a hex for good, however its map is resized. */
export function siteKey({ rows }: View, { mapId, hex }: Site): string {
  const grown = rows.find(maps, mapId)?.grown ?? { col: 0, row: 0 }
  return `${mapId}/${hex.col - grown.col},${hex.row - grown.row}`
}

export const siteOf = ({ mapId, hex }: { mapId: string | null; hex: Hex | null }): Site | null =>
  mapId && hex ? { mapId, hex } : null

/** Writes an entry, by default at the present game time. */
export function record(context: Context, entry: Entry, tags: Tags = {}): Created {
  // Counted by kind and subject, so that an entry which a retcon removes leaves its id to no stranger.
  const subject = entry.kind === 'tired' ? entry.who.id : (tags.heroId ?? tags.groupId)
  const id = context.newId(`entry.${entry.kind}${subject ? `.${subject}` : ''}`)
  const { now, sessionId } = campaignOf(context)
  const untagged = {
    at: now,
    sessionId,
    topic: TOPIC_OF[entry.kind],
    secret: false,
    groupId: null,
    heroId: null,
    site: null,
    encounterId: null,
  }
  const isOfFoe = tags.heroId && context.rows.find(heroes, tags.heroId)?.status === 'foe'
  context.rows.insert(chronicle, {
    id,
    entry,
    ...untagged,
    ...tags,
    ...((isOfFoe || GM_ONLY_KINDS.includes(entry.kind)) && { secret: true }),
  })
  return { id }
}

export const lineOf = ({ id, at, secret, entry }: Row<typeof chronicle>): ChronicleLine => ({
  id,
  at,
  secret,
  entry,
})

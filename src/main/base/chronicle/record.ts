import type { ChronicleLine } from '@api/base/chronicle'
import type { Entry } from '@api/base/entries'
import type { Created, Site } from '@api/base/fields'
import { GM_ONLY_KINDS } from '@api/base/topics'
import type { Context, View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle, heroes, maps } from '@main/store/schema'
import type { Hex } from '@rules/hex/grid'

export type Tags = Partial<Omit<Row<typeof chronicle>, 'id' | 'entry'>>

/** Names a hex for good, however its map is resized. */
export function siteKey({ rows }: View, { mapId, hex }: Site): string {
  const grown = rows.find(maps, mapId)?.grown ?? { col: 0, row: 0 }
  return `${mapId}/${hex.col - grown.col},${hex.row - grown.row}`
}

export const siteOf = ({ mapId, hex }: { mapId: string | null; hex: Hex | null }): Site | null =>
  mapId && hex ? { mapId, hex } : null

function newEntryId(context: Context, entry: Entry, { heroId, groupId }: Tags): string {
  const subject = entry.kind === 'tired' ? entry.who.id : (heroId ?? groupId)
  const id = context.newId(`entry.${entry.kind}${subject ? `.${subject}` : ''}`)
  // The GM's own line is always its own step's. Any other may have passed to another step.
  if (entry.kind === 'note') return id
  if (context.replayMark) return id + context.replayMark
  return context.rows.find(chronicle, id) ? newEntryId(context, entry, { heroId, groupId }) : id
}

/** Whether two entries are each the first of their kind that one step wrote of one group. */
export const areOfOneStep = (one: string, other: string): boolean =>
  one.replace(/^entry\.\w+/, '') === other.replace(/^entry\.\w+/, '')

/** Writes an entry, by default at the present game time. */
export const record = (context: Context, entry: Entry, tags: Tags = {}): Created =>
  write(context, newEntryId(context, entry, tags), entry, tags)

const GROWING = 'growing/'

export const isGrowing = (entryId: string): boolean => entryId.startsWith(GROWING)

/** Writes an entry that later steps add to. They must find it, so no retcon gives it another id. */
export function recordGrowing(
  context: Context,
  subject: string,
  entry: Entry,
  tags: Tags,
): Created {
  const id = `${GROWING}${subject}/${campaignOf(context).now}`
  const isTaken = context.rows.find(chronicle, id)
  return isTaken
    ? recordGrowing(context, `${subject}+`, entry, tags)
    : write(context, id, entry, tags)
}

function write(context: Context, id: string, entry: Entry, tags: Tags): Created {
  const { now, sessionId } = campaignOf(context)
  const untagged = {
    at: now,
    sessionId,
    topic: context.topicOf(entry.kind),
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
    heroIds: [...new Set([tags.heroId ?? [], tags.heroIds ?? []].flat())],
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

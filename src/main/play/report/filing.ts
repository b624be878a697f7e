import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import { record, siteKey, siteOf } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { reports } from '@main/store/schema'
import type { Encounter } from '../encounter/opening'
import type { PlacedGroup } from '../group/groups'
import { nextVisit } from '../group/visits'

/**
 * Writes news into the chronicle, and leaves it on the GM's desk. News of a secret force is
 * `secret` even where the party brings it.
 */
export function report(
  context: Context,
  group: PlacedGroup,
  entry: Entry,
  secrecy?: 'secret',
): Stop {
  const { id: groupId, mapId, hex } = group
  const [at, site] = [nowOf(context), { mapId, hex }]
  record(context, entry, {
    groupId,
    site: siteKey(context, site),
    secret: Boolean(secrecy) || !isFriendly(group),
  })
  const id = nextVisit(context, entry.kind, group)
  context.rows.insert(reports, { id, groupId, at, site, entry, encounterId: null })
  return { reason: 'reported', groupId }
}

/** Leaves on the desk what a squad made of an encounter, which the chronicle has already. */
export function reportOn(context: Context, encounter: Encounter, entry: Entry): Stop {
  const [{ id: encounterId, groupId }, site] = [encounter, siteOf(encounter)]
  const id = `${encounterId}/report`
  context.rows.insert(reports, { id, groupId, at: nowOf(context), site, entry, encounterId })
  return { reason: 'reported', groupId, encounterId }
}

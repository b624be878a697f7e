import type { Entry } from '@api/chronicle-entries'
import type { Stop } from '@api/clock'
import type { Context } from '../../campaign/context'
import { reports } from '../../store/schema'
import { nowOf } from '../campaign/current'
import { record, siteKey } from '../chronicle/record'
import type { PlacedGroup } from '../group/groups'
import { nextVisit } from '../group/visits'
import { isFriendly } from '@api/group'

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
  context.rows.insert(reports, { id, groupId, at, site, entry })
  return { reason: 'reported', groupId }
}

import { refuse } from '@api/base/errors'
import { siteOf } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { chronicle, encounters, groups, reports, sieges } from '@main/store/schema'
import { sameHex } from '@rules/hex/grid'
import { recordIn, type Encounter } from '../encounter/opening'
import { HOLDING, isPlaced, named, standsAt, type Group } from '../group/groups'
import { returnHeads } from '../group/heads'
import { holdingAt } from '../holding/holdings'
import { withdraw } from '../holding/news'
import { tellOf } from '../report/telling'

/** A group that is still where the fight left it goes back to the fight's hex. */
function bringBack(group: Group, encounter: Encounter): Partial<Group> {
  const site = siteOf(encounter)
  if (!site) return {}
  if (!isPlaced(group)) return site
  if (standsAt(group, site)) return { halted: false }
  const [next, ...route] = group.route
  if (group.mapId !== site.mapId || !next || !sameHex(next, site.hex)) return {}
  const hadOnlyToReturn = route.length === 0 && group.standingOrder?.task.kind === 'march'
  return { ...site, route, progress: 0, halted: false, ...(hadOnlyToReturn && HOLDING) }
}

/** The dead come back, and the encounter is open for the GM to settle as they like. */
export function overrule(context: Context, id: string): void {
  const { rows } = context
  const encounter = rows.get(encounters, id)
  const { title, kind: encounterKind } = encounter
  const { losses, displacedIds } = encounter.skirmish ?? refuse('nothingToOverrule')
  const group = named(rows.get(groups, encounter.groupId))
  const wasTold = rows.count(chronicle, { encounterId: id, secret: false }) > 0
  context.about(title || group.name)
  rows.update(encounters, id, { open: true, outcome: null, skirmish: null })
  removeWhere(rows, reports, { encounterId: id })
  recordIn(context, encounter, { kind: 'overruled', group, title, encounterKind })

  for (const [groupId, lost] of Object.entries(losses)) {
    const each = rows.find(groups, groupId)
    if (!each) continue
    if (displacedIds.includes(groupId)) rows.update(groups, groupId, bringBack(each, encounter))
    returnHeads(context, groupId, lost, id)
  }
  const site = siteOf(encounter)
  const holding = site && holdingAt(context, site)
  if (holding && rows.find(sieges, encounter.forceId ?? '')?.holdingId === holding.id)
    withdraw(context, holding, 'siegeLifted')
  // Players who have heard of the fight must hear that it is taken back.
  if (wasTold) tellOf(context, id)
}

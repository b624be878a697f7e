import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { encounters, groups } from '@main/store/schema'
import { openEncounter, type Encounter, type EventDice, type Opening } from '../encounter/opening'
import type { Group, PlacedGroup } from '../group/groups'
import { nextVisit } from '../group/visits'
import { holdingFor, wallsFor } from '../holding/holdings'
import { reportOn } from '../report/filing'
import { fightSkirmish, passBy, type Settled } from './fighting'
import { enlist } from './joining'
import {
  besides,
  fightOrderOf,
  fightsAlone,
  isForWalls,
  ratingOf,
  sidesOf,
  slipsAway,
} from './sides'

/** What a squad's standing order makes of its encounter; nothing, if it is to ask. */
function obey(context: Context, squad: Group, encounter: Encounter): Settled | undefined {
  const { id, kind, rating, forceId } = encounter
  const order = fightOrderOf(context, squad)
  if (order.kind === 'ask') return undefined
  if (kind !== 'fight') return passBy(context, id, false)
  const sides = sidesOf(context, encounter)
  if (slipsAway(context, squad) && !(sides && isForWalls(context, sides)))
    return passBy(context, id, true)
  // An event in a hex of no zone is nothing yet, but a force of no strength is still a force.
  if (rating === null) return forceId ? undefined : passBy(context, id, false)
  const isAlone = sides && fightsAlone(order, sides.matchup)
  return isAlone ? fightSkirmish(context, id, {}, 'world') : undefined
}

/** Opens an encounter. A squad whose order allows it deals with it at once, and reports. */
export function engage(context: Context, group: Group, opening: Opening, dice?: EventDice): Stop {
  const { rows } = context
  const asking = openEncounter(context, group, opening, dice)
  const encounter = rows.get(encounters, opening.id)
  const settled = obey(context, rows.get(groups, group.id), encounter)
  if (!settled) return asking

  return { ...reportOn(context, encounter, settled.entry), displacedIds: settled.displacedIds }
}

/** Force against force. With the party, its garrison and the squads that fight unasked join in. */
export function meetForce(
  context: Context,
  friend: PlacedGroup,
  enemy: Group,
  id = nextVisit(context, 'meeting', friend),
): Stop {
  const stop = engage(context, friend, {
    id,
    kind: 'fight',
    title: enemy.name ?? '',
    rating: ratingOf(context, enemy),
    forceId: enemy.id,
    proposed: true,
  })
  if (friend.kind !== 'party') return stop

  const encounter = context.rows.get(encounters, id)
  const willing = besides(context, friend, encounter, 'squad').filter(
    (squad) => fightOrderOf(context, squad).kind === 'alone' || holdingFor(context, squad),
  )
  if (willing.length > 0 || wallsFor(context, friend) > 0)
    enlist(context, encounter, friend, willing)
  return stop
}

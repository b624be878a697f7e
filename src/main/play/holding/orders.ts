import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import { sideOf } from '@api/play/holding'
import type { Context } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { groups, holdings, sieges } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { holderOf, placed, standsAt, type PlacedGroup } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { giveOrder, halt } from '../travel/orders'
import { isFreeToStorm, storm } from './assault'
import { clash } from './clash'
import { shelters, type Holding } from './holdings'
import { settleHolding, settleSieges } from './settling'
import { besiegersOf, defendersOf, shutOutOf, type Siege } from './sieges'

function forceFor(context: Context, holding: Holding, groupId: string): PlacedGroup {
  const group = placed(context.rows.get(groups, groupId))
  if (group.mapId !== holding.mapId) refuse('holdingElsewhere', { name: holding.name })
  return isWipedOut(group) ? refuse('nobodyLeft') : group
}

function sendTo(context: Context, { id: groupId, route }: PlacedGroup, holding: Holding): void {
  if (!standsAt(context.rows.get(groups, groupId), holding))
    giveOrder(context, { groupId, to: holding.hex, via: [], prefer: 'fastest' })
  else if (route.length > 0) halt(context, groupId)
}

function dropOrder(context: Context, { id, holdingId }: Siege): void {
  context.rows.remove(sieges, id)
  settleHolding(context, holdingId, id)
}

/** The group's order to besiege this holding. One that it lacks is given, with no assault set. */
function orderOf(context: Context, holding: Holding, groupId: string): Siege {
  const { rows } = context
  const group = forceFor(context, holding, groupId)
  if (sideOf(group) === holding.owner) refuse('ownHolding', { name: holding.name })
  const old = rows.find(sieges, groupId)
  const isSame = old?.holdingId === holding.id && !old.taken
  if (isSame && (old.arrived || !group.halted)) return old
  if (old) dropOrder(context, old)

  sendTo(context, group, holding)
  const unset = { every: null, assaultAt: null, fightId: null, judged: true, taken: null }
  const siege = { id: groupId, holdingId: holding.id, arrived: false, ...unset }
  rows.insert(sieges, siege)
  return siege
}

/** Unless it is told how often, a party storms only at its own word. */
export function besiege(context: Context, holding: Holding, groupId: string, days?: number | null) {
  const { arrived } = orderOf(context, holding, groupId)
  const isParty = context.rows.get(groups, groupId).kind === 'party'
  const usual = isParty ? null : rulesOf(context).assaultEvery
  const every = ((days === undefined ? usual : days) ?? 0) * DAY || null
  const assaultAt = arrived && every ? nowOf(context) + every : null
  context.rows.update(sieges, groupId, { every, assaultAt })
}

export function assault(context: Context, holding: Holding, groupId: string): Stop[] {
  const { rows } = context
  orderOf(context, holding, groupId)
  rows.update(sieges, groupId, { assaultAt: nowOf(context) })
  const laid = settleSieges(context)
  const siege = rows.get(sieges, groupId)
  if (!siege.arrived) return laid
  return isFreeToStorm(context, siege) ? storm(context, siege) : refuse('groupHeld')
}

function attackBesiegers(context: Context, holding: Holding, group: PlacedGroup): Stop[] {
  const [besieger = refuse('notBesieged', { name: holding.name })] = besiegersOf(context, holding)
  if ([group, besieger].some(({ id }) => holderOf(context, id))) refuse('groupHeld')
  return clash(context, 'relief', group, besieger).stops
}

/** A force that is sent ahead of a siege joins the garrison. */
export function relieve(context: Context, holding: Holding, groupId: string): Stop[] {
  const group = forceFor(context, holding, groupId)
  if (sideOf(group) !== holding.owner) refuse('othersHolding', { name: holding.name })
  const isShutOut = standsAt(group, holding) && !shelters(holding, group)
  sendTo(context, group, holding)
  return isShutOut ? attackBesiegers(context, holding, group) : []
}

/** The garrison gives up its walls. If a relief force is fighting already, it joins that fight. */
export function sortie(context: Context, holding: Holding): Stop[] {
  const { id, name, besiegedAt } = holding
  if (besiegedAt === null) refuse('notBesieged', { name })
  const defenders = defendersOf(context, holding)
  const [leader = refuse('noGarrison', { name })] = defenders
  if (defenders.some((group) => holderOf(context, group.id))) refuse('groupHeld')
  context.rows.update(holdings, id, { insideIds: [] })
  const isUnderWay = shutOutOf(context, holding).some((group) => holderOf(context, group.id))
  return isUnderWay ? [] : attackBesiegers(context, holding, leader)
}

export function admit(context: Context, holding: Holding, groupId: string): void {
  const { id, name, besiegedAt, insideIds } = holding
  if (besiegedAt === null) refuse('notBesieged', { name })
  if (!shutOutOf(context, holding).some((group) => group.id === groupId))
    refuse('notAtWalls', { name })
  if (holderOf(context, groupId)) refuse('groupHeld')
  context.rows.update(holdings, id, { insideIds: [...insideIds, groupId] })
}

export function liftSiege(context: Context, groupId: string): void {
  context.about(context.rows.get(groups, groupId).name)
  const siege = context.rows.find(sieges, groupId)
  if (!siege || siege.taken) return refuse('notBesieging')
  if (!siege.judged) refuse('groupHeld')
  dropOrder(context, siege)
  halt(context, groupId)
}

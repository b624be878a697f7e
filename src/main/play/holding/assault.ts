import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { encounters, groups, sieges } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { isCarried, type Garrison } from '@rules/crusade/siege'
import { OPPOSITE } from '@rules/crusade/skirmish'
import { isSuccess, type Degree } from '@rules/degrees'
import { recordIn, type Encounter } from '../encounter/opening'
import { holderOf, holders, placed, standsAt, type Group } from '../group/groups'
import { isWipedOut, musterOf, withHeads } from '../group/heads'
import { driveOut } from '../skirmish/falling-back'
import { clash } from './clash'
import { garrisonOf, getHolding, isAssault, isKnownHolding, nameOf, type Holding } from './holdings'
import { announce } from './news'
import { defendersOf, type Siege } from './sieges'
import { capture, giveBack } from './taking'

export function isFreeToStorm(view: View, { id, holdingId }: Siege): boolean {
  const held = holders(view)
  const defenders = defendersOf(view, getHolding(view, holdingId))
  return !held.has(id) && !defenders.some((group) => held.has(group.id))
}

export const headsOf = (garrison: Group[]): Garrison => ({
  heads: sum(garrison.map(({ headcount }) => headcount)),
  fullHeads: sum(garrison.map((group) => musterOf(group).headcount)),
})

const givesWay = (view: View, garrison: Group[], attackers: Degree): boolean =>
  garrison.every(isWipedOut) || isCarried(attackers, headsOf(garrison), rulesOf(view))

/** Whether an open assault would take the place, at our degree and with each group's dead. */
export function wouldFall(
  view: View,
  encounterId: string,
  ours: Degree,
  fates: { group: Group; lost: number }[],
): boolean {
  const siege = view.rows.list(sieges).find(({ fightId }) => fightId === encounterId)
  const attacker = fates.find(({ group }) => group.id === siege?.id)
  if (!siege || !attacker || !isAssault(encounterId)) return false
  const after = (before: Group): Group => {
    const lost = fates.find(({ group }) => group.id === before.id)?.lost ?? 0
    return lost > 0 ? { ...before, ...withHeads(view, before, before.headcount - lost) } : before
  }
  const garrison = garrisonOf(view, getHolding(view, siege.holdingId)).map(after)
  const degree = isFriendly(attacker.group) ? ours : OPPOSITE[ours]
  return !isWipedOut(after(attacker.group)) && givesWay(view, garrison, degree)
}

/** `degree` is the attacker's. */
function conclude(
  context: Context,
  holding: Holding,
  attacker: Group,
  degree: Degree,
  encounter?: Encounter,
): Stop[] {
  const canHold = !isWipedOut(attacker) && standsAt(attacker, holding)
  if (canHold && givesWay(context, garrisonOf(context, holding), degree))
    return [capture(context, holding, attacker)]
  const entry = {
    kind: 'assaultHeld',
    holding: nameOf(holding),
    breached: isSuccess(degree),
  } as const
  if (encounter && isKnownHolding(context, holding)) recordIn(context, encounter, entry)
  else announce(context, holding, entry)
  return []
}

/** A place that nobody defends falls without a fight. */
export function storm(context: Context, { id, holdingId, every }: Siege): Stop[] {
  const { rows } = context
  const [holding, attacker] = [getHolding(context, holdingId), placed(rows.get(groups, id))]
  rows.update(sieges, id, { assaultAt: every && nowOf(context) + every, fightId: null })
  const [defender] = defendersOf(context, holding)
  if (!defender) return [capture(context, holding, attacker)]

  const fight = clash(context, 'assault', attacker, defender)
  if ('degree' in fight) return conclude(context, holding, rows.get(groups, id), fight.degree)
  rows.update(sieges, id, { fightId: fight.encounterId, judged: false })
  return fight.stops
}

/** The besieger's degree. A party's fight has none, and decides the matter outright. */
function degreeIn({ outcome, skirmish, isParty }: Encounter, besieger: Group): Degree | undefined {
  if (outcome !== 'won' && outcome !== 'fled' && outcome !== 'lost') return undefined
  const [won, lost] = isParty
    ? (['criticalSuccess', 'criticalFailure'] as const)
    : (['success', 'failure'] as const)
  const ours = skirmish?.degree ?? (outcome === 'won' ? won : lost)
  return isFriendly(besieger) ? ours : OPPOSITE[ours]
}

/** Keeps an eye on a fight that the besieger did not begin: a relief force's, or a sortie. */
export function watchFight(context: Context, { id, arrived, taken, fightId }: Siege): void {
  const heldBy = arrived && !taken ? holderOf(context, id) : null
  if (heldBy && heldBy !== fightId)
    context.rows.update(sieges, id, { fightId: heldBy, judged: false })
}

/** Acts on the besieger's fight once it is closed, and takes that back if the GM opens it again. */
export function judgeFight(context: Context, siege: Siege): Stop[] {
  const { rows } = context
  const { id, holdingId, fightId, judged } = siege
  const encounter = fightId === null ? undefined : rows.find(encounters, fightId)
  const besieger = rows.find(groups, id)
  if (!encounter || !besieger || judged !== encounter.open) return []
  rows.update(sieges, id, { judged: !encounter.open })
  if (encounter.open) giveBack(context, siege)
  const degree = encounter.open ? undefined : degreeIn(encounter, besieger)
  if (!degree) return []

  const holding = getHolding(context, holdingId)
  if (isAssault(encounter.id)) return conclude(context, holding, besieger, degree, encounter)
  // A skirmish moves its own loser. A fight that the GM closed by hand does not.
  const isBeaten = encounter.forceId !== null && !encounter.skirmish && !isSuccess(degree)
  if (isBeaten && standsAt(besieger, holding)) driveOut(context, placed(besieger))
  return []
}

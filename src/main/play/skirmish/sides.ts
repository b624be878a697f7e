import { LIMITS } from '@api/base/fields'
import type { FightOrder } from '@api/play/order'
import type { Force } from '@api/play/skirmish'
import { siteOf } from '@main/base/chronicle/record'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import type { Matchup } from '@rules/crusade/skirmish'
import type { Encounter } from '../encounter/opening'
import { holders, standsAt, type Group } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { holdingFor, wallsFor } from '../holding/holdings'

type Fight = Pick<
  Encounter,
  'kind' | 'rating' | 'groupId' | 'isParty' | 'forceId' | 'aid' | 'mapId' | 'hex'
>

export interface Sides {
  /** The squad whose encounter it is comes first. */
  squads: Group[]
  force: Group | undefined
  matchup: Matchup
}

export const forceOf = ({ id, name, headcount, strength }: Force): Force => ({
  id,
  name,
  headcount,
  strength,
})

export const strengthOfAll = (forces: { strength: number }[]): number =>
  sum(forces.map(({ strength }) => strength))

export const headsOf = (forces: Force[]): number[] => forces.map(({ headcount }) => headcount)

/** Only a squad has one; the party and strangers always wait for the GM. */
export function fightOrderOf(view: View, { kind, fightOrder }: Group): FightOrder {
  if (kind !== 'squad') return { kind: 'ask' }
  return (
    fightOrder ?? (rulesOf(view).squadsFightAlone ? { kind: 'alone', upTo: null } : { kind: 'ask' })
  )
}

export const fightsAlone = (order: FightOrder, { strength, walls, rating }: Matchup): boolean =>
  order.kind === 'alone' && rating <= (order.upTo ?? strength + walls)

/** The other groups in a fight's hex that are free, and on the same side of any walls as `group`. */
export function besides(view: View, group: Group, encounter: Fight, kind: Group['kind']) {
  const site = siteOf(encounter)
  if (!site) return []
  const held = holders(view)
  const shelter = holdingFor(view, group)?.id
  return view.rows
    .list(groups, { kind })
    .filter((other) => other.id !== group.id && standsAt(other, site) && !isWipedOut(other))
    .filter((other) => !held.has(other.id) && holdingFor(view, other)?.id === shelter)
}

/** Behind walls there is nowhere to slip away to. */
export const slipsAway = (view: View, squad: Group): boolean =>
  fightOrderOf(view, squad).kind === 'avoid' && !holdingFor(view, squad)

/** Nobody falls back from a fight for a holding: the besieger has its lines, and the garrison its walls. */
export const isForWalls = (view: View, { squads, force }: Sides): boolean =>
  [...squads, force].some((group) => group && holdingFor(view, group))

/** The squads that a fight has or could have on our side. Only an enemy force draws in the others. */
function squadsIn(view: View, group: Group, encounter: Fight): Group[] {
  if (encounter.aid)
    return encounter.aid.squads.flatMap(({ id }) => view.rows.find(groups, id) ?? [])
  if (encounter.isParty) return besides(view, group, encounter, 'squad')
  const others = encounter.forceId ? besides(view, group, encounter, 'squad') : []
  return [group, ...others.filter((other) => !slipsAway(view, other))]
}

/** `undefined` for what is no fight, has no rating, or has no squad to fight it. */
export function sidesOf(view: View, encounter: Fight): Sides | undefined {
  const { rows } = view
  const { kind, rating, groupId, forceId, aid } = encounter
  const group = rows.find(groups, groupId)
  if (!group || kind !== 'fight' || rating === null) return undefined
  const squads = squadsIn(view, group, encounter)
  if (squads.length === 0) return undefined
  const strength = strengthOfAll(aid?.squads ?? squads)
  const matchup = { strength, walls: aid?.walls ?? wallsFor(view, group), rating }
  return { squads, force: forceId ? rows.find(groups, forceId) : undefined, matchup }
}

/** An enemy's walls count towards its rating. */
export const ratingOf = (view: View, enemy: Group): number | null =>
  Math.min(LIMITS.level, enemy.strength + wallsFor(view, enemy)) || null

/** The sides of a fight that has yet to begin. */
export const sidesAgainst = (view: View, friend: Group, enemy: Group): Sides | undefined =>
  sidesOf(view, {
    kind: 'fight',
    rating: ratingOf(view, enemy),
    groupId: friend.id,
    isParty: friend.kind === 'party',
    forceId: enemy.id,
    aid: null,
    mapId: friend.mapId,
    hex: friend.hex,
  })

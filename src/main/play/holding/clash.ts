import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { encounters } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import {
  bonusOf,
  degreeOn,
  difficultyOf,
  enemyLossesOf,
  lossesOf,
  type Matchup,
} from '@rules/crusade/skirmish'
import { CHECK_DIE, isSuccess, type Degree } from '@rules/degrees'
import { die } from '@rules/dice/expression'
import { named, recordFor, type Group, type PlacedGroup } from '../group/groups'
import { changeHeads } from '../group/heads'
import { nextVisit } from '../group/visits'
import { meetForce } from '../skirmish/engaging'
import { driveOut } from '../skirmish/falling-back'
import { ratingOf } from '../skirmish/sides'
import { holdingFor } from './holdings'

/** A fight with one of our groups in it is an encounter, and may wait for the GM. */
export type Clash = { stops: Stop[] } & ({ encounterId: string } | { degree: Degree })

export const strangersMatchup = (view: View, attacker: Group, defender: Group): Matchup => ({
  strength: attacker.strength,
  walls: 0,
  rating: ratingOf(view, defender) ?? 1,
})

/** Two forces of which neither is ours have one skirmish at once, and the attacker rolls. */
function amongStrangers(context: Context, key: string, [attacker, defender]: Pair): Clash {
  const [rules, matchup] = [rulesOf(context), strangersMatchup(context, attacker, defender)]
  const at = spotOf(context.rows, attacker.mapId, attacker.hex)
  const subject = `${attacker.name ?? ''}, ${at.label}`
  const reason = { purpose: 'skirmish', subject, bonus: bonusOf(matchup) } as const
  const face = context.dice.world(key, die(CHECK_DIE), reason).total
  const degree = degreeOn(face, matchup, rules)
  const { rating, ...ours } = matchup
  recordFor(context, attacker, {
    kind: 'skirmish',
    group: named(attacker),
    allies: [],
    title: defender.name ?? '',
    at,
    rating,
    roll: { face, ...ours, difficulty: difficultyOf(matchup, rules) },
    degree,
    fellBackTo: null,
    wipedOut: false,
    enemy: null,
  })
  changeHeads(context, attacker, -lossesOf(attacker.headcount, degree, matchup, rules), '')
  changeHeads(context, defender, -enemyLossesOf(defender.headcount, degree, matchup, rules), '')
  if (!holdingFor(context, defender)) driveOut(context, isSuccess(degree) ? defender : attacker)
  return { stops: [], degree }
}

type Pair = [attacker: PlacedGroup, defender: PlacedGroup]

/** The dice are the world's, keyed by the attacker, the hex and how often it has attacked there. */
export function clash(context: Context, occasion: 'assault' | 'relief', ...pair: Pair): Clash {
  const [attacker, defender] = pair
  let key = nextVisit(context, occasion, attacker)
  // A retcon may have kept the fight of this number.
  while (context.rows.find(encounters, key)) key = nextVisit(context, occasion, attacker)
  if (!pair.some(isFriendly)) return amongStrangers(context, key, pair)
  const [friend, enemy] = isFriendly(attacker) ? pair : [defender, attacker]
  return { stops: [meetForce(context, friend, enemy, key)], encounterId: key }
}

import { isFriendly } from '@api/play/group'
import type { AssaultOdds } from '@api/play/holding'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { sum } from '@rules/arithmetic'
import { isCarried } from '@rules/crusade/siege'
import { enemyLossesOf, lossesOf, oddsOf, OPPOSITE, type Matchup } from '@rules/crusade/skirmish'
import { DEGREES, isSuccess, type Degree } from '@rules/degrees'
import type { Group } from '../group/groups'
import { sidesAgainst } from '../skirmish/sides'
import { headsOf } from './assault'
import { strangersMatchup } from './clash'
import { garrisonOf, type Holding } from './holdings'
import { defendersOf } from './sieges'

const NO_FIGHT = { attack: 0, defence: 0, wins: 1, takes: 1 }

/** The fight as the side that rolls has it, with the heads that each side brings. */
function fightOf(view: View, holding: Holding, attacker: Group, defender: Group) {
  const heads = (all: Group[]) => headsOf(all).heads
  if (isFriendly(defender)) {
    const sides = sidesAgainst(view, defender, attacker)
    return sides && { ...sides, attackers: attacker.headcount, defenders: heads(sides.squads) }
  }
  const atWalls = { ...attacker, mapId: holding.mapId, hex: holding.hex }
  const sides = isFriendly(attacker)
    ? sidesAgainst(view, atWalls, defender)
    : { squads: [attacker], matchup: strangersMatchup(view, attacker, defender) }
  if (!sides) return undefined
  const matchup: Matchup = { ...sides.matchup, walls: 0 }
  return { matchup, attackers: heads(sides.squads), defenders: defender.headcount }
}

/** `null` where no die decides it: a party is in the fight, or a side has no strength. */
export function assaultOdds(view: View, holding: Holding, attacker: Group): AssaultOdds | null {
  const [defender] = defendersOf(view, holding)
  if (!defender) return { ...NO_FIGHT, attack: attacker.strength }
  const hasParty = [attacker, defender].some(({ kind }) => kind === 'party')
  const fight = hasParty ? undefined : fightOf(view, holding, attacker, defender)
  if (!fight) return null

  const [{ matchup, attackers, defenders }, rules] = [fight, rulesOf(view)]
  const [isOurs, odds] = [isFriendly(defender), oddsOf(matchup, rules)]
  const { heads, fullHeads } = headsOf(garrisonOf(view, holding))
  const [theirToll, ownToll] = isOurs ? [lossesOf, enemyLossesOf] : [enemyLossesOf, lossesOf]
  const attackersDegree = (rolled: Degree) => (isOurs ? OPPOSITE[rolled] : rolled)

  function takes(rolled: Degree): boolean {
    if (attackers > 0 && ownToll(attackers, rolled, matchup, rules) === attackers) return false
    const left = heads - theirToll(defenders, rolled, matchup, rules)
    const isWipedOut = heads > 0 && left === 0
    return isWipedOut || isCarried(attackersDegree(rolled), { heads: left, fullHeads }, rules)
  }
  const chanceOf = (test: (rolled: Degree) => boolean) =>
    sum(DEGREES.filter(test).map((degree) => odds[degree]))
  const rolling = matchup.strength + matchup.walls
  return {
    attack: isOurs ? matchup.rating : rolling,
    defence: isOurs ? rolling : matchup.rating,
    wins: chanceOf((rolled) => isSuccess(attackersDegree(rolled))),
    takes: chanceOf(takes),
  }
}

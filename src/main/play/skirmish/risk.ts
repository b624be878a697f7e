import type { Risk } from '@api/play/skirmish'
import type { View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { range, sum } from '@rules/arithmetic'
import { expectedLosses, oddsOf } from '@rules/crusade/skirmish'
import type { Hex } from '@rules/hex/grid'
import { chanceOfAny, eventChance } from '@rules/travel/events'
import { goalMapOf, isPlaced, named, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isInPlay } from '../group/heads'
import { holdingFor, isKeptApart } from '../holding/holdings'
import { queuedRoutes } from '../squad/queue'
import { eventFromIn } from '../weather/sky'
import { fightOrderOf, fightsAlone } from './sides'

type Danger = Pick<Risk, 'losses' | 'defeat' | 'asks'>

/** All that a group has yet to ride; of a patrol, one round. */
function wayOf(view: View, group: PlacedGroup): Hex[] {
  const order = group.standingOrder
  if (order?.task.kind === 'patrol') return order.onward
  const now = order?.task.kind === 'passage' ? [] : [...group.route, ...(order?.onward ?? [])]
  const later = queuedRoutes(view, group).filter(
    (_, at) => group.queue[at]?.task.kind !== 'passage',
  )
  return [...now, ...later.flat()]
}

/** A fight whose rating is any of these, with equal chances. One that it asks about counts as fought. */
function dangerOf(view: View, squad: Group, ratings: number[]): Danger {
  const [order, rules] = [fightOrderOf(view, squad), rulesOf(view)]
  if (order.kind === 'avoid') return { losses: 0, defeat: 0, asks: 0 }
  if (ratings.length === 0) return { losses: 0, defeat: 0, asks: Number(order.kind === 'ask') }
  const matchups = ratings.map((rating) => ({ strength: squad.strength, walls: 0, rating }))
  const mean = (values: number[]) => sum(values) / values.length
  return {
    losses: mean(matchups.map((each) => expectedLosses(squad.headcount, each, rules))),
    defeat: mean(matchups.map((each) => 1 - oddsOf(each, rules).anySuccess)),
    asks: mean(matchups.map((each) => Number(!fightsAlone(order, each)))),
  }
}

/** What the rest of its orders may cost a squad, in today's weather; `null` if it goes nowhere. */
export function riskOf(view: View, squad: Group): Risk | null {
  if (!isPlaced(squad) || (!squad.standingOrder && squad.queue.length === 0)) return null
  const survey = new Survey(view, squad.mapId)
  const chanceAt = (hex: Hex) =>
    squad.rollsEvents && !holdingFor(view, { ...squad, hex })
      ? eventChance(eventFromIn(view, survey, hex, nowOf(view)))
      : 0
  const way = wayOf(view, squad).map((hex) => ({ hex, eventChance: chanceAt(hex) }))
  return riskAlong(view, squad, way)
}

/** Each fight is weighed against the squad as it is now, and not as earlier ones would leave it. */
export function riskAlong(
  view: View,
  squad: PlacedGroup,
  way: { hex: Hex; eventChance: number }[],
): Risk | null {
  if (squad.kind !== 'squad' || way.length === 0 || goalMapOf(squad) !== squad.mapId) return null
  const { mapId } = squad
  const survey = new Survey(view, mapId)
  const zoneDangers = new Map<number, Danger>()
  function within(most: number): Danger {
    const ratings = range(most).map((index) => index + 1)
    const danger = zoneDangers.get(most) ?? dangerOf(view, squad, ratings)
    zoneDangers.set(most, danger)
    return danger
  }

  const events = way
    .map(({ hex, eventChance: chance }) => ({ chance, most: survey.zoneAt(hex)?.maxRating ?? 0 }))
    .filter(({ chance }) => chance > 0)
  const forces = view.rows
    .list(groups, { mapId, kind: 'enemy' })
    .filter((enemy) => isInPlay(enemy) && way.some(({ hex }) => standsAt(enemy, { mapId, hex })))
    .filter((enemy) => !isKeptApart(view, enemy, { ...squad, hex: enemy.hex }))
  const all = [
    ...events.map(({ chance, most }) => ({ chance, most, ...within(most) })),
    ...forces.map(({ strength }) => ({
      chance: 1,
      most: strength,
      ...dangerOf(view, squad, [strength]),
    })),
  ]
  const weighed = (field: keyof Danger) => all.map((each) => each.chance * each[field])
  return {
    events: sum(events.map(({ chance }) => chance)),
    losses: Math.min(squad.headcount, sum(weighed('losses'))),
    defeat: chanceOfAny(weighed('defeat')),
    asks: chanceOfAny(weighed('asks')),
    maxRating: all.reduce((max, { most }) => Math.max(max, most), 0) || null,
    forces: forces.map(named),
  }
}

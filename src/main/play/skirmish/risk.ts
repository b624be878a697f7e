import type { Risk } from '@api/play/squad'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { range, sum } from '@rules/arithmetic'
import { expectedLosses, oddsOf } from '@rules/crusade/skirmish'
import type { Hex } from '@rules/hex/grid'
import { chanceOfAny, eventChance } from '@rules/travel/events'
import { isPlaced, named, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isInPlay } from '../group/heads'
import { holdingFor, isKeptApart } from '../holding/holdings'
import { queuedRoutes } from '../squad/queue'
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

/** What its way may cost a squad as it is now; `null` for one that goes nowhere. */
export function riskOf(view: View, squad: Group, given?: Hex[]): Risk | null {
  if (squad.kind !== 'squad' || !isPlaced(squad)) return null
  const way = given ?? wayOf(view, squad)
  if (way.length === 0) return null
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
    .filter((hex) => squad.rollsEvents && !holdingFor(view, { ...squad, hex }))
    .map((hex) => ({
      chance: eventChance(survey.eventFromAt(hex)),
      most: survey.zoneAt(hex)?.maxRating ?? 0,
    }))
    .filter(({ chance }) => chance > 0)
  const forces = view.rows
    .list(groups, { mapId, kind: 'enemy' })
    .filter((enemy) => isInPlay(enemy) && way.some((hex) => standsAt(enemy, { mapId, hex })))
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

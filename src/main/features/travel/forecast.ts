import { refuse } from '@api/errors'
import type { Forecast, ForecastLeg } from '@api/travel'
import { sum } from '@rules/arithmetic'
import { labelOf, type Hex } from '@rules/hex/grid'
import { chanceOfAny, eventChance } from '@rules/travel/events'
import { rehearsal, type Context, type View } from '../../campaign/context'
import { encounters, groups, heroes, tasks } from '../../store/schema'
import { advanceClock } from '../clock/advance'
import { named, placed } from '../group/groups'
import { spotOf, Survey } from '../map/survey'
import { sendGroup } from './orders'

/** Rehearses the march on the real clock, with the event dice left out. */
export function forecast(view: View, groupId: string, to?: Hex): Forecast {
  const context = rehearsal(view)
  const { rows } = context
  for (const { id } of rows.list(encounters, { open: true, groupId })) rows.remove(encounters, id)
  if (rows.get(groups, groupId).kind === 'party') rows.update(groups, groupId, { camp: null })
  sendGroup(context, groupId, to)

  const group = placed(rows.get(groups, groupId))
  const survey = new Survey(context, group.mapId)
  const riders = ridersOf(context, groupId)
  const busy = riders.filter(({ id }) => rows.count(tasks, { heroId: id }) > 0)
  const legs: ForecastLeg[] = []
  for (const hex of group.route) {
    const { camped, ...leg } = rehearseLeg(context, survey, groupId, hex)
    const previous = legs.at(-1)
    if (previous) previous.camps = camped
    legs.push(leg)
  }

  const rolled = legs.filter((leg) => leg.eventChance > 0)
  const ratings = rolled.flatMap((leg) => survey.zoneAt(leg.hex)?.maxRating ?? [])
  const chances = legs.map((leg) => leg.eventChance)
  return {
    legs,
    arrives: legs.at(-1)?.arrives ?? 0,
    eventChance: chanceOfAny(chances),
    expectedEvents: sum(chances),
    maxRating: ratings.length > 0 ? Math.max(...ratings) : null,
    unpainted: rolled.length - ratings.length,
    exhausted: riders.flatMap(({ name, level }) => (level === 'exhausted' && name ? [name] : [])),
    busy: busy.flatMap(({ name }) => name ?? []),
  }
}

function rehearseLeg(context: Context, survey: Survey, groupId: string, hex: Hex) {
  const { rows } = context
  const before = placed(rows.get(groups, groupId))
  const ridersBefore = ridersOf(context, groupId)
  const awaits = { groupId, reason: 'entered' } as const
  let advance
  do {
    advance = advanceClock(context, { awaits, forecastOf: groupId })
  } while (advance.stops[0]?.reason === 'hungry')
  if (advance.stops[0]?.reason !== 'entered')
    refuse('unreachable', { hex: labelOf(survey.map, hex) })

  const terrain = survey.terrainAt(hex)
  const eventFrom = before.rollsEvents ? survey.eventFromAt(hex) : null
  return {
    hex,
    at: spotOf(rows, before.mapId, hex),
    terrain: terrain ? named(terrain) : null,
    arrives: advance.reached,
    minutes: Math.max(0, survey.minutesBetween(before.hex, hex, before.mode) - before.progress),
    eventChance: eventFrom === null ? 0 : eventChance(eventFrom),
    tires: ridersOf(context, groupId)
      .filter(({ level }, index) => level !== 'fresh' && level !== ridersBefore[index]?.level)
      .map(({ level, ...who }) => ({ who, level })),
    camps: false,
    camped: rows.get(groups, groupId).lastRestBegan !== before.lastRestBegan,
  }
}

/** Those who have a fatigue clock: each hero of the party, or a squad as a whole. */
function ridersOf({ rows }: View, groupId: string) {
  const group = rows.get(groups, groupId)
  if (group.kind !== 'party') return [{ ...named(group), level: group.fatigue.level }]
  return rows
    .list(heroes, { groupId, status: 'active' })
    .map((hero) => ({ ...named(hero), level: hero.state.fatigue.level }))
}

import type { Entry } from '@api/base/entries'
import type { Site } from '@api/base/fields'
import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { groups } from '@main/store/schema'
import { knownSpotOf, spotOf, Survey } from '@main/world/map/survey'
import { dawnOf } from '@rules/calendar/rhythm'
import { matters, minutesThrough } from '@rules/crusade/weather'
import { directionTo, type Hex } from '@rules/hex/grid'
import { comeUponPlaces } from '../atlas/finding'
import { atOnce, type Activity } from '../clock/activity'
import { untilLapseIn } from '../effect/ending'
import { rollForEvent, startRolledEncounter } from '../encounter/random'
import { goalMapOf, HOLDING, lookAround, named, recordFor, type PlacedGroup } from '../group/groups'
import { travellerOf } from '../group/walkers'
import { preparedFor, trigger } from '../prepared/triggering'
import { leaveRooms } from '../room/aftermath'
import { weatherAt } from '../weather/sky'
import { arrive } from './arrival'

/** The ride into the next hex of a route: time, then fatigue, then the event die. */
export function legOf(context: Context, group: PlacedGroup, to: Hex, mode: ClockMode): Activity {
  const { rows } = context
  const { road } = context.game
  const survey = new Survey(context, goalMapOf(group) ?? group.mapId)
  const task = group.standingOrder?.task
  const fair =
    task?.kind === 'passage'
      ? task.minutes
      : survey.minutesBetween(group.hex, to, travellerOf(context, group))
  const stuck = road.whoIsStuck(context, group)
  if (fair === Infinity || stuck) {
    const at = knownSpotOf(rows, survey.map.id, to)
    return giveUp(context, group, {
      kind: 'blocked',
      group: named(group),
      at,
      ...(stuck && { stuck }),
    })
  }
  const { left, whole } = timeFor(context, group, { mapId: survey.map.id, hex: to }, fair)
  function pass(minutes: number): void {
    const [progress, marched] = [group.progress + minutes, group.marched + minutes]
    rows.update(groups, group.id, { progress, marched })
    road.tire(context, group, minutes)
  }

  // Tiring is told at its own minute, and the end of an effect may change a load, so the hex is
  // ridden in parts.
  const part = Math.min(road.untilTired(context, group), untilLapseIn(context, group.id))
  if (part < left) return { minutes: part, wholeMinutes: left, pass, finish: () => [] }
  const cameFrom = task?.kind === 'passage' ? null : directionTo(survey.map.layout, to, group.hex)
  const entered = { ...group, cameFrom, mapId: survey.map.id, hex: to, route: group.route.slice(1) }
  const finish = () => enter(context, survey, entered, whole, mode)
  return { minutes: left, towards: to, pass, finish }
}

const isTyped = ({ standingOrder: order }: PlacedGroup) => order?.task.kind === 'passage'

/** A hex's minutes in the weather, and those left of them. A typed time stands in any weather. */
function timeFor(context: Context, group: PlacedGroup, site: Site, fair: number) {
  const { progress } = group
  if (isTyped(group) || !rulesOf(context).weather)
    return { whole: fair, left: Math.max(0, fair - progress) }
  const slowsOn = (day: number) => weatherAt(context, site, dawnOf(day))?.slows ?? 1
  const left = minutesThrough({ fair, progress }, nowOf(context), slowsOn)
  return { whole: progress + left, left }
}

function enter(
  context: Context,
  survey: Survey,
  group: PlacedGroup,
  minutes: number,
  mode: ClockMode,
) {
  const { id: groupId, mapId, hex, route, cameFrom } = group
  context.rows.update(groups, groupId, { mapId, hex, route, cameFrom, progress: 0 })
  leaveRooms(context, groupId)
  lookAround(context, group)

  const awaiting = mode === 'play' ? preparedFor(context, group, nowOf(context)) : []
  const rolls = mode === 'play' && awaiting.length === 0 && !isTyped(group)
  const event = rolls ? rollForEvent(context, survey, group, 'encounter') : undefined
  const terrain = survey.terrainAt(hex)
  // A hex that is entered at dawn was ridden in the weather of the day before.
  const weather = isTyped(group) ? undefined : weatherAt(context, group, nowOf(context) - 1)
  recordFor(context, group, {
    kind: 'entered',
    group: named(group),
    at: spotOf(context.rows, mapId, hex),
    terrain: terrain ? named(terrain) : null,
    minutes,
    roll: event?.roll ?? null,
    ...(weather && matters(weather) && { weather }),
  })

  const news: Stop[] = route.length > 0 ? [{ reason: 'entered', groupId }] : arrive(context, group)
  return [
    ...awaiting.map((each) => trigger(context, each, group)),
    ...(event?.happens ? [startRolledEncounter(context, group, event.key)] : []),
    ...(mode === 'play' ? comeUponPlaces(context, group) : []),
    ...news,
  ]
}

/** An order that cannot be carried out ends, and the GM is told at once. */
export const giveUp = (context: Context, group: PlacedGroup, why: Entry): Activity =>
  atOnce(() => {
    context.rows.update(groups, group.id, HOLDING)
    recordFor(context, group, why)
    const subject = why.kind === 'blocked' && why.stuck
    return [{ reason: 'blocked', groupId: group.id, ...(subject && { subject }) }]
  })

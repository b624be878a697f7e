import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { groups } from '@main/store/schema'
import { knownSpotOf, spotOf, Survey } from '@main/world/map/survey'
import { directionTo, type Hex } from '@rules/hex/grid'
import { comeUponPlaces } from '../atlas/finding'
import { atOnce, type Activity } from '../clock/activity'
import { untilLapseIn } from '../effect/ending'
import { rollForEvent, startRolledEncounter } from '../encounter/random'
import { goalMapOf, HOLDING, lookAround, named, recordFor, type PlacedGroup } from '../group/groups'
import { travellerOf } from '../group/walkers'
import { preparedFor, trigger } from '../prepared/triggering'
import { leaveRooms } from '../room/aftermath'
import { arrive } from './arrival'

/** The ride into the next hex of a route: time, then fatigue, then the event die. */
export function legOf(context: Context, group: PlacedGroup, to: Hex, mode: ClockMode): Activity {
  const { rows } = context
  const { road } = context.game
  const survey = new Survey(context, goalMapOf(group) ?? group.mapId)
  const task = group.standingOrder?.task
  const whole =
    task?.kind === 'passage'
      ? task.minutes
      : survey.minutesBetween(group.hex, to, travellerOf(context, group))
  const stuck = road.whoIsStuck(context, group)
  if (whole === Infinity || stuck) {
    const at = knownSpotOf(rows, survey.map.id, to)
    return giveUp(context, group, {
      kind: 'blocked',
      group: named(group),
      at,
      ...(stuck && { stuck }),
    })
  }
  const left = Math.max(0, whole - group.progress)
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
  const rolls =
    mode === 'play' && awaiting.length === 0 && group.standingOrder?.task.kind !== 'passage'
  const event = rolls ? rollForEvent(context, survey, group, 'encounter') : undefined
  const terrain = survey.terrainAt(hex)
  recordFor(context, group, {
    kind: 'entered',
    group: named(group),
    at: spotOf(context.rows, mapId, hex),
    terrain: terrain ? named(terrain) : null,
    minutes,
    roll: event?.roll ?? null,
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

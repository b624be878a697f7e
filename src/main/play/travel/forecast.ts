import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import type { Forecast, ForecastCamp, ForecastLeg, Plan } from '@api/play/travel'
import { rehearsal, type View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { chronicle, encounters, eventRows, groups, heroes } from '@main/store/schema'
import { spotOf, Survey } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import type { Hex } from '@rules/hex/grid'
import { chanceOfAny, eventChance } from '@rules/travel/events'
import { REST_MINUTES } from '@rules/travel/rest'
import { isSpent } from '@rules/travel/tables'
import { advanceClock, afterHexes } from '../clock/advance'
import { rationsPerRest, goalMapOf, placed } from '../group/groups'
import { preparedFor } from '../prepared/triggering'
import { giveOrder } from './orders'

/** Rehearses an order on the real clock, with the event dice left out. */
function rehearse(view: View, plan: Plan, rations?: number) {
  const context = rehearsal(view)
  const [{ rows }, { groupId }] = [context, plan]
  for (const { id } of rows.list(encounters, { open: true })) rows.remove(encounters, id)
  const { kind, camp } = rows.get(groups, groupId)
  if (kind === 'party' && !camp?.planned) rows.update(groups, groupId, { camp: null })
  if (rations) rows.update(groups, groupId, { rations })
  giveOrder(context, plan)

  const group = placed(rows.get(groups, groupId))
  const awaits = afterHexes(groupId, group.route.length)
  let wentHungry = false
  for (let isDone = group.route.length === 0; !isDone;) {
    const { stops } = advanceClock(context, { awaits, mode: 'forecast', onlyId: groupId })
    const has = (reason: string) => stops.some((stop) => stop.reason === reason)
    if (has('blocked') || stops.length === 0) {
      const next = rows.writtenTo(chronicle).findLast(({ entry }) => entry.kind === 'blocked')
      refuse('unreachable', { hex: next?.entry.kind === 'blocked' ? next.entry.at.label : '' })
    }
    wentHungry ||= has('hungry')
    isDone = has('entered') || has('arrived')
  }
  return { group, wentHungry, lines: rows.writtenTo(chronicle) }
}

/** Reads the legs and camps out of what the rehearsal wrote in its chronicle. */
function itineraryOf(view: View, { group, lines }: ReturnType<typeof rehearse>) {
  const mapId = goalMapOf(group) ?? group.mapId
  const survey = new Survey(view, mapId)
  const rolls = group.rollsEvents && group.standingOrder?.task.kind !== 'passage'
  const chanceAt = (hex: Hex) => (rolls ? eventChance(survey.eventFromAt(hex)) : 0)
  const [legs, camps]: [ForecastLeg[], ForecastCamp[]] = [[], []]
  const met = new Set<string>()
  let tires: ForecastLeg['tires'] = []

  for (const { at: time, entry } of lines) {
    if (entry.kind === 'tired') tires.push({ who: entry.who, level: entry.level })
    if (entry.kind === 'rested' || entry.kind === 'squadRested') {
      const { hex, at } = legs.at(-1) ?? { ...group, at: spotOf(view.rows, group.mapId, group.hex) }
      const chance = rulesOf(view).campEvents ? chanceAt(hex) : 0
      camps.push({
        hex,
        at,
        begins: time - REST_MINUTES[entry.rest],
        ends: time,
        eventChance: chance,
      })
    }
    const hex = group.route[legs.length]
    if (entry.kind !== 'entered' || !hex) continue
    const awaiting = preparedFor(view, { ...group, mapId, hex }, time).filter((p) => !met.has(p.id))
    for (const { id } of awaiting) met.add(id)
    legs.push({
      hex,
      at: entry.at,
      terrain: entry.terrain,
      arrives: time,
      minutes: Math.max(0, entry.minutes - (legs.length === 0 ? group.progress : 0)),
      eventChance: awaiting.length > 0 ? 0 : chanceAt(hex),
      tires,
      prepared: awaiting[0]?.name ?? null,
    })
    tires = []
  }
  return { legs, camps, survey }
}

export function forecast(view: View, plan: Plan): Forecast {
  const { rows } = view
  const rehearsed = rehearse(view, plan)
  const { group, wentHungry } = rehearsed
  const { legs, camps, survey } = itineraryOf(view, rehearsed)
  const ifFed = wentHungry ? itineraryOf(view, rehearse(view, plan, LIMITS.amount)) : { camps }
  const appetite = rationsPerRest(view, group)

  const rolled = [...legs, ...camps].filter((each) => each.eventChance > 0)
  const chances = rolled.map((each) => each.eventChance)
  const zones = rolled.flatMap(({ hex }) => survey.zoneAt(hex) ?? [])
  const isEmpty = (tableId: string) => rows.list(eventRows, { tableId }).every(isSpent)
  const riders = rows.list(heroes, { groupId: group.id, status: 'active' })
  const namesOf = (list: { name: string }[]) => list.map(({ name }) => name)
  return {
    pace: group.standingOrder?.pace ?? 'forced',
    legs,
    camps,
    arrives: legs.at(-1)?.arrives ?? nowOf(view),
    rations: { needed: ifFed.camps.length * appetite, held: group.rations, appetite },
    eventChance: chanceOfAny(chances),
    expectedEvents: sum(chances),
    maxRating: zones.reduce<number | null>((max, zone) => Math.max(max ?? 0, zone.maxRating), null),
    unpainted: rolled.length - zones.length,
    emptyZones: namesOf([...new Set(zones)].filter(({ tableId }) => tableId && isEmpty(tableId))),
    exhausted: camps.length === 0 ? view.game.road.spentHeroes(view, group) : [],
    busy: namesOf(riders.filter(({ id }) => view.game.road.isBusy(view, id))),
  }
}

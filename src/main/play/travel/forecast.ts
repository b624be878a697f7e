import { LIMITS } from '@api/base/fields'
import type { Forecast, ForecastCamp, ForecastLeg, Plan } from '@api/play/travel'
import type { View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { heroes, holdings, places } from '@main/store/schema'
import { spotOf, Survey } from '@main/world/map/survey'
import { isEmptyTable } from '@main/world/table/shelf'
import { sum } from '@rules/arithmetic'
import { sameHex, type Hex } from '@rules/hex/grid'
import { chanceOfAny, eventChance } from '@rules/travel/events'
import { REST_MINUTES } from '@rules/travel/rest'
import { farEndOf, goalMapOf, rationsPerRest } from '../group/groups'
import { walkersIn } from '../group/walkers'
import { holdingAt, isHavenFor } from '../holding/holdings'
import { preparedFor } from '../prepared/triggering'
import { eventFromIn } from '../weather/sky'
import { riskAlong } from '../skirmish/risk'
import { supplyTaskOf } from '../squad/supply'
import { rehearse, type Rehearsed } from './rehearsing'

/** Reads the legs and camps out of what the rehearsal wrote in its chronicle. */
function itineraryOf(view: View, { group, path, lines }: Rehearsed) {
  const mapId = goalMapOf(group) ?? group.mapId
  const survey = new Survey(view, mapId)
  const rolls = group.rollsEvents && group.standingOrder?.task.kind !== 'passage'
  const chanceAt = (hex: Hex, time: number) =>
    rolls && !isHavenFor(view, group, { mapId, hex })
      ? eventChance(eventFromIn(view, survey, hex, time))
      : 0
  const [legs, camps]: [ForecastLeg[], ForecastCamp[]] = [[], []]
  const met = new Set<string>()
  let tires: ForecastLeg['tires'] = []
  let unfed: Forecast['hungry'] = null
  let [drawn, starves] = [0, 0]

  for (const { at: time, entry } of lines) {
    if (entry.kind === 'tired') tires.push({ who: entry.who, level: entry.level, time })
    if (entry.kind === 'lost') starves += entry.headcount.before - entry.headcount.after
    if (entry.kind === 'rested' || entry.kind === 'squadRested') {
      const { hex, at } = legs.at(-1) ?? { ...group, at: spotOf(view.rows, group.mapId, group.hex) }
      const chance = rulesOf(view).campEvents
        ? chanceAt(hex, time - REST_MINUTES[entry.rest] / 2)
        : 0
      if (entry.kind === 'squadRested' && !entry.fed) unfed ??= { at, time }
      drawn += entry.drawn?.rations ?? 0
      camps.push({
        hex,
        at,
        begins: time - REST_MINUTES[entry.rest],
        ends: time,
        eventChance: chance,
      })
    }
    const hex = path[legs.length]
    if (entry.kind !== 'entered' || !hex) continue
    const awaiting = preparedFor(view, { ...group, mapId, hex }, time).filter((p) => !met.has(p.id))
    for (const { id } of awaiting) met.add(id)
    legs.push({
      hex,
      at: entry.at,
      terrain: entry.terrain,
      arrives: time,
      minutes: Math.max(0, entry.minutes - (legs.length === 0 ? group.progress : 0)),
      weather: entry.weather ?? null,
      eventChance: awaiting.length > 0 ? 0 : chanceAt(hex, time),
      tires,
      prepared: awaiting[0]?.name ?? null,
      places: view.rows
        .list(places, { mapId, hex })
        .map(({ id, name, renown }) => ({ id, name, hidden: renown === 'hidden' })),
    })
    tires = []
  }
  return { legs, camps, survey, unfed, drawn, starves }
}

/** The goal of an order, and when a group that comes back from it turns there. */
function goalOf(view: View, { group }: Rehearsed, legs: ForecastLeg[]) {
  const far = farEndOf(group)
  const turn = far
    ? legs.find(({ hex }) => sameHex(hex, far))
    : ((supplyTaskOf(group) ? undefined : legs[group.route.length - 1]) ?? legs.at(-1))
  const goal = far ? spotOf(view.rows, group.mapId, far) : (turn?.at ?? null)
  return { goal, turns: turn && turn !== legs.at(-1) ? turn.arrives : null }
}

/** What others eat and bring matters only to a group that counts on a holding's stores. */
function rehearseFor(view: View, plan: Plan): Rehearsed {
  const alone = rehearse(view, plan)
  // A pursuit ends when nothing else is under way, so it must be rehearsed alone.
  if (alone.group.standingOrder?.task.kind === 'follow' || view.rows.count(holdings) === 0)
    return alone
  const { camps, survey } = itineraryOf(view, alone)
  const countsOnStores =
    supplyTaskOf(alone.group) !== undefined ||
    camps.some(({ hex }) => holdingAt(view, { mapId: survey.map.id, hex }))
  return countsOnStores || alone.hungry ? rehearse(view, plan, { withOthers: true }) : alone
}

const supplyOf = ({ group, lines }: Rehearsed): Forecast['supply'] =>
  lines
    .filter(() => supplyTaskOf(group))
    .find(({ entry }) => entry.kind === 'transferred' || entry.kind === 'supplyFailed')?.entry ??
  null

export function forecast(view: View, plan: Plan): Forecast {
  const { rows } = view
  const rehearsed = rehearseFor(view, plan)
  const { group, failing } = rehearsed
  const { legs, camps, survey, unfed, drawn, starves } = itineraryOf(view, rehearsed)
  const hungry = rehearsed.hungry ?? unfed
  const isShort = hungry !== null || group.standingOrder?.unfed
  const ifFed = isShort
    ? itineraryOf(view, rehearse(view, plan, { rations: LIMITS.amount }))
    : { camps }
  const appetite = rationsPerRest(view, group)

  const rolled = [...legs, ...camps].filter((each) => each.eventChance > 0)
  const chances = rolled.map((each) => each.eventChance)
  const zones = rolled.flatMap(({ hex }) => survey.zoneAt(hex) ?? [])
  const isEmpty = (tableId: string) => isEmptyTable(view, tableId)
  const riders = rows.list(heroes, { groupId: group.id, status: 'active' })
  const namesOf = (list: { name: string }[]) => list.map(({ name }) => name)
  return {
    pace: group.standingOrder?.pace ?? 'forced',
    mapId: survey.map.id,
    ...goalOf(view, rehearsed, legs),
    legs,
    camps,
    drawn,
    hungry,
    starves,
    failing,
    supply: supplyOf(rehearsed),
    risk: riskAlong(view, group, [...legs, ...camps]),
    arrives: legs.at(-1)?.arrives ?? nowOf(view),
    rations: { needed: ifFed.camps.length * appetite, held: group.rations, appetite },
    eventChance: chanceOfAny(chances),
    expectedEvents: sum(chances),
    maxRating: zones.reduce<number | null>((max, zone) => Math.max(max ?? 0, zone.maxRating), null),
    unpainted: rolled.length - zones.length,
    emptyZones: namesOf([...new Set(zones)].filter(({ tableId }) => tableId && isEmpty(tableId))),
    exhausted: camps.length === 0 ? view.game.road.spentHeroes(view, group) : [],
    unwell: view.game.road.unwellIn?.(view, group) ?? [],
    busy: namesOf(riders.filter(({ id }) => view.game.road.isBusy(view, id))),
    onFoot: namesOf(walkersIn(view, group)),
  }
}

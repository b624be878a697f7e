import type { Besieger, Force, HoldingView, SiegeView } from '@api/play/holding'
import type { View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import { factions, groups } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import { nextWeek, weekMinutes } from '@rules/calendar/rhythm'
import { DAY } from '@rules/calendar/time'
import { daysOfFood } from '@rules/crusade/stores'
import { NIGHT } from '../camp/routine'
import { holderOf, rationsPerRest, type Group } from '../group/groups'
import { yieldsOf } from './accounts'
import { garrisonOf, type Holding } from './holdings'
import { knownOf } from './news'
import { shutOutOf, siegesOf } from './sieges'

export const forceOf = ({ id, name, kind, headcount, strength }: Group): Force => ({
  id,
  name,
  kind,
  headcount,
  strength,
})

const besiegersOf = (view: View, holdingId: string): Besieger[] =>
  siegesOf(view, holdingId).map(({ id, arrived, every, assaultAt }) => ({
    ...forceOf(view.rows.get(groups, id)),
    arrived,
    assaultEvery: every && every / DAY,
    assaultAt: arrived ? assaultAt : null,
    heldBy: holderOf(view, id),
    halted: !arrived && view.rows.get(groups, id).halted,
  }))

function siegeOf(view: View, holding: Holding, all: Besieger[]): SiegeView | null {
  if (holding.besiegedAt === null) return null
  const besiegers = all.filter(({ arrived }) => arrived)
  const times = besiegers.flatMap(({ assaultAt }) => assaultAt ?? [])
  return {
    since: holding.besiegedAt,
    besiegers,
    nextAssault: times.length > 0 ? Math.min(...times) : null,
    relief: shutOutOf(view, holding).map(forceOf),
  }
}

export function viewHolding(view: View, holding: Holding): HoldingView {
  const { besiegedAt, insideIds, seen, factionId, ...fields } = holding
  const { calendar, now } = campaignOf(view)
  const garrison = garrisonOf(view, holding)
  const appetite = sum(garrison.map((group) => rationsPerRest(view, group)))
  const besiegers = besiegersOf(view, holding.id)
  const meals = garrison.map(({ routine }) => (routine?.bedAt ?? Infinity) + NIGHT)
  const nextMeal = Math.min(now + DAY, ...meals.filter((time) => time > now))
  const daysOf = (rations: number) =>
    daysOfFood({
      rations,
      appetite,
      harvest: yieldsOf(holding).harvest,
      daysInWeek: weekMinutes(calendar) / DAY,
      mealsToHarvest: Math.max(0, Math.floor((nextWeek(calendar, now) - nextMeal) / DAY) + 1),
    })
  return {
    ...fields,
    at: spotOf(view.rows, holding.mapId, holding.hex),
    factionId: factionId && view.rows.find(factions, factionId) ? factionId : null,
    garrison: garrison.map(forceOf),
    appetite,
    lastsDays: daysOf(holding.rations),
    holdsDays: daysOf(holding.rations + sum(garrison.map(({ rations }) => rations))),
    siege: siegeOf(view, holding, besiegers),
    approaching: besiegers.filter(({ arrived }) => !arrived),
    known: knownOf(view, holding),
  }
}

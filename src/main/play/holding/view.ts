import type { Besieger, Force, HoldingView, SiegeView } from '@api/play/holding'
import type { View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import { factions, groups, sieges } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import { nextWeek, weekMinutes } from '@rules/calendar/rhythm'
import { DAY } from '@rules/calendar/time'
import { daysOfFood } from '@rules/crusade/stores'
import { rationsPerRest, type Group } from '../group/groups'
import { garrisonOf, type Holding } from './holdings'

export const forceOf = ({ id, name, kind, headcount, strength }: Group): Force => ({
  id,
  name,
  kind,
  headcount,
  strength,
})

const besiegersOf = ({ rows }: View, holdingId: string): Besieger[] =>
  rows.list(sieges, { holdingId }).map(({ id, arrived, every, assaultAt }) => ({
    ...forceOf(rows.get(groups, id)),
    arrived,
    assaultEvery: every && every / DAY,
    assaultAt,
  }))

function siegeOf({ besiegedAt }: Holding, besiegers: Besieger[]): SiegeView | null {
  if (besiegedAt === null) return null
  const times = besiegers.flatMap(({ assaultAt }) => assaultAt ?? [])
  return { since: besiegedAt, besiegers, nextAssault: times.length ? Math.min(...times) : null }
}

export function viewHolding(view: View, holding: Holding): HoldingView {
  const { besiegedAt, insideIds, factionId, ...fields } = holding
  const { calendar, now } = campaignOf(view)
  const garrison = garrisonOf(view, holding)
  const appetite = sum(garrison.map((group) => rationsPerRest(view, group)))
  const besiegers = besiegersOf(view, holding.id)
  return {
    ...fields,
    at: spotOf(view.rows, holding.mapId, holding.hex),
    factionId: factionId && view.rows.find(factions, factionId) ? factionId : null,
    garrison: garrison.map(forceOf),
    appetite,
    lastsDays: daysOfFood({
      rations: holding.rations,
      appetite,
      harvest: besiegedAt === null ? holding.harvest : 0,
      daysInWeek: weekMinutes(calendar) / DAY,
      mealsToHarvest: Math.floor((nextWeek(calendar, now) - now) / DAY),
    }),
    siege: siegeOf(
      holding,
      besiegers.filter(({ arrived }) => arrived),
    ),
    approaching: besiegers.filter(({ arrived }) => !arrived),
  }
}

import type { GroupView } from '@api/play/group'
import type { View } from '@main/engine/context'
import type { Camp } from '@main/store/documents'
import { heroes, sieges } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import type { Hex } from '@rules/hex/grid'
import { daysOfFood } from '../camp/hunger'
import { holdingFor } from '../holding/holdings'
import { destinationOf, rationsPerRest, goalMapOf, type Group } from './groups'
import { musterOf } from './heads'
import { goalSpotOf } from '../squad/queue'
import { errandOf } from '../squad/supply'

const viewCamp = ({ rows }: View, { rest, minutesLeft, planned, works }: Camp) => ({
  rest,
  minutesLeft,
  planned,
  workers: works.flatMap(({ heroId }) => rows.find(heroes, heroId)?.name ?? []),
  crafts: works.some(({ work }) => work.kind === 'craft'),
})

function siegeOf(view: View, group: Group): GroupView['siege'] {
  const order = view.rows.find(sieges, group.id)
  if (order?.arrived && !order.taken) return 'besieging'
  return (holdingFor(view, group)?.besiegedAt ?? null) === null ? null : 'besieged'
}

export function viewGroup(view: View, group: Group, heldBy: string | null): GroupView {
  const { muster, cameFrom, queue, routine, ...row } = group
  const { camp, fatigue, marched, lastRestBegan, standingOrder: order, base, ...fields } = row
  const spot = (mapId: string | null, hex?: Hex | null) =>
    mapId && hex ? spotOf(view.rows, mapId, hex) : null
  return {
    ...fields,
    fullHeadcount: musterOf(group).headcount,
    fullStrength: musterOf(group).strength,
    at: spot(group.mapId, group.hex),
    base: base && { ...base, at: spotOf(view.rows, base.mapId, base.hex) },
    order: order && { task: order.task, prefer: order.prefer, pace: order.pace },
    queue: queue.map((each) => ({ ...each, at: goalSpotOf(view, each) })),
    errand: errandOf(view, group),
    destination: spot(goalMapOf(group), destinationOf(group)),
    camp: camp && viewCamp(view, camp),
    heldBy,
    appetite: rationsPerRest(view, group),
    restsFed: rationsPerRest(view, group) && daysOfFood(view, group),
    siege: siegeOf(view, group),
    fatigue: group.kind === 'party' ? null : view.game.road.squadClock(view, group),
  }
}

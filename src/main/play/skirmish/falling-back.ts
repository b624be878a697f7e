import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import { distance, neighbours, type Hex } from '@rules/hex/grid'
import { isPlaced, lookAround, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { leaveRooms } from '../room/aftermath'

const isHostile = (a: Group, b: Group) =>
  (a.kind === 'enemy' && isFriendly(b)) || (b.kind === 'enemy' && isFriendly(a))

/**
 * The hex that it came from, else the one nearest its base, else the one farthest from where the foe
 * came. It takes the foe's own road only for want of another, and never a hex that a foe stands in.
 */
export function wayBackOf(view: View, group: Group): Hex | undefined {
  if (!isPlaced(group)) return undefined
  const { mapId, hex: here, base } = group
  const survey = new Survey(view, mapId)
  const { layout, manual } = survey.map
  if (manual) return undefined
  const foes = view.rows
    .list(groups, { mapId })
    .filter((other) => isHostile(group, other) && !isWipedOut(other))
  const home = base?.mapId === mapId ? base.hex : here
  const around = neighbours(layout, here)
  const behind = ({ cameFrom }: Group) => (cameFrom === null ? undefined : around[cameFrom])
  const fronts = foes.flatMap((foe) => (standsAt(foe, group) && behind(foe)) || [])
  const ranksOf = (hex: Hex) => [
    Number(fronts.includes(hex)),
    Number(hex !== behind(group)),
    distance(layout, hex, home),
    -sum(fronts.map((front) => distance(layout, hex, front))),
  ]
  const byRanks = (a: Hex, b: Hex) =>
    ranksOf(a)
      .map((rank, at) => rank - (ranksOf(b)[at] ?? 0))
      .find(Boolean) ?? 0
  return around
    .filter((hex) => survey.minutesBetween(here, hex, group) < Infinity)
    .filter((hex) => !foes.some((foe) => standsAt(foe, { mapId, hex })))
    .sort(byRanks)[0]
}

/**
 * The hex that was lost becomes the first of its route. After a chance foe it tries again; beaten by
 * a force it waits for the GM's word, or it would charge until none were left.
 */
export function fallBack(context: Context, group: PlacedGroup, hex: Hex, halts: boolean): void {
  const march = { task: { kind: 'march' }, prefer: 'fastest', pace: 'camping' } as const
  const { standingOrder: order, route } = group
  const goesOn = order !== null && order.task.kind !== 'passage'
  const retreat = {
    hex,
    standingOrder: goesOn ? order : { ...march, onward: [] },
    route: [group.hex, ...(goesOn ? route : [])],
    progress: 0,
    cameFrom: null,
    halted: halts || group.halted,
  }
  context.rows.update(groups, group.id, retreat)
  leaveRooms(context, group.id)
  lookAround(context, { ...group, ...retreat })
}

/** Throws a group out of its hex, if there is any way out, to wait for the GM's word. */
export function driveOut(context: Context, group: PlacedGroup): void {
  const hex = wayBackOf(context, group)
  if (hex) fallBack(context, group, hex, true)
}

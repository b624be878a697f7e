import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { distance, neighbours, type Hex } from '@rules/hex/grid'
import { isPlaced, lookAround, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { leaveRooms } from '../room/aftermath'

const isHostile = (a: Group, b: Group) =>
  (a.kind === 'enemy' && isFriendly(b)) || (b.kind === 'enemy' && isFriendly(a))

/** The hex that it came from, or else the open one nearest to its base. None is held by a foe. */
export function wayBackOf(view: View, group: Group): Hex | undefined {
  if (!isPlaced(group)) return undefined
  const { mapId, hex: here, base, cameFrom } = group
  const survey = new Survey(view, mapId)
  const { layout, manual } = survey.map
  if (manual) return undefined
  const foes = view.rows
    .list(groups, { mapId })
    .filter((other) => isHostile(group, other) && !isWipedOut(other))
  const home = base?.mapId === mapId ? base.hex : here
  const around = neighbours(layout, here)
  const behind = cameFrom === null ? undefined : around[cameFrom]
  const byNearness = around.toSorted(
    (a, b) => distance(layout, a, home) - distance(layout, b, home),
  )
  return [...(behind ? [behind] : []), ...byNearness].find(
    (hex) =>
      survey.minutesBetween(here, hex, group) < Infinity &&
      !foes.some((foe) => standsAt(foe, { mapId, hex })),
  )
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

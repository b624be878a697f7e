import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Named, Site } from '@api/base/fields'
import { isFriendly, type StoreName } from '@api/play/group'
import type { Cause } from '@api/play/money'
import { record, siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { encounters, groups, heroes, maps } from '@main/store/schema'
import { fillCells } from '@main/world/map/cells'
import { hexesWithin, sameHex, type Hex } from '@rules/hex/grid'
import { FRESH } from '@rules/travel/fatigue'
import { moveCoins } from '../money/coins'

export type Group = Row<typeof groups>
export type PlacedGroup = Group & Site

export const HOLDING = { standingOrder: null, route: [], progress: 0, halted: false }

export const BLANK_GROUP: Omit<Group, 'id' | 'name'> = {
  ...HOLDING,
  kind: 'squad',
  glyph: 'banner',
  mode: 'riding',
  walkerIds: [],
  hexHours: null,
  mapId: null,
  hex: null,
  base: null,
  camp: null,
  lastRestBegan: null,
  routine: null,
  marched: 0,
  fatigue: FRESH,
  commander: '',
  headcount: 0,
  strength: 0,
  muster: null,
  fightOrder: null,
  cameFrom: null,
  queue: [],
  tallies: [],
  rollsEvents: true,
  pay: 0,
  rations: 0,
  game: 0,
  mixture: 0,
  treasury: 0,
}

export const named = ({ id, name }: Named): Named => ({ id, name })
export const isPlaced = (group: Group): group is PlacedGroup => Boolean(group.mapId && group.hex)
export const placed = (group: Group): PlacedGroup => (isPlaced(group) ? group : refuse('notPlaced'))

export const standsAt = (group: Group, { mapId, hex }: Site): boolean =>
  isPlaced(group) && group.mapId === mapId && sameHex(group.hex, hex)

/** The map that the group's route lies on. */
export const goalMapOf = ({ standingOrder: order, mapId }: Group): string | null =>
  (order?.task.kind === 'passage' ? order.task.mapId : undefined) ?? mapId

/** The far end of a patrol. An order of release 1 did not note it, and turns halfway. */
export function farEndOf({ standingOrder: order }: Group): Hex | undefined {
  if (order?.task.kind !== 'patrol') return undefined
  return order.onward[(order.outward ?? Math.ceil(order.onward.length / 2)) - 1]
}

/** Where a group is heading: the end of its route, or of a patrol's way out. */
export function destinationOf(group: Group): Hex | undefined {
  const far = farEndOf(group)
  return far && group.route.some((hex) => sameHex(hex, far)) ? far : group.route.at(-1)
}

/** The maps on which one of the players' groups is, or has its base. */
export function presentMaps({ rows }: View): Row<typeof maps>[] {
  const sites = rows
    .list(groups)
    .filter(isFriendly)
    .flatMap(({ mapId, base }): (Partial<Site> | null)[] => [mapId ? { mapId } : null, base])
  return rows.list(maps).filter(({ id }) => sites.some((site) => site?.mapId === id))
}

/** The open encounter that keeps each held group where it is. */
export function holders({ rows }: View): Map<string, string> {
  const open = rows.list(encounters, { open: true }, { newestFirst: true })
  return new Map(
    open.flatMap(({ id, groupId, forceId, aid }) =>
      [groupId, forceId ?? groupId, ...(aid?.squads ?? []).map((squad) => squad.id)].map(
        (held) => [held, id] as const,
      ),
    ),
  )
}

export const holderOf = (view: View, groupId: string): string | null =>
  holders(view).get(groupId) ?? null

export function requireFree(view: View, group: Group): void {
  if (holderOf(view, group.id)) refuse('groupHeld')
  if (group.camp) refuse('groupResting')
}

/** The rations that one rest takes. */
export function rationsPerRest(view: View, { id: groupId, kind, headcount }: Group): number {
  if (!view.game.road.needsRations(view)) return 0
  if (kind === 'party') return view.rows.count(heroes, { groupId, status: 'active' })
  return kind === 'squad' ? headcount * rulesOf(view).squadRationsPerHead : 0
}

/** The players were there for what the party does; of any other group they learn from the GM. */
export const tagsFor = (view: View, group: Group) => ({
  groupId: group.id,
  site: isPlaced(group) ? siteKey(view, group) : null,
  secret: group.kind !== 'party',
})

export function recordFor(
  context: Context,
  group: Group,
  entry: Entry,
  heroIds: string[] = [],
): void {
  record(context, entry, { heroIds, ...tagsFor(context, group) })
}

/** An entry that names a secret force is secret, even if it is the party's. */
export function recordBetween(context: Context, group: Group, other: Group, entry: Entry): void {
  record(context, entry, {
    ...tagsFor(context, group),
    ...(!isFriendly(other) && { secret: true }),
  })
}

export function hexesInSight(view: View, { mapId, hex, standingOrder }: PlacedGroup): Hex[] {
  const { sightRadius, scoutSight } = rulesOf(view)
  const radius = Math.max(sightRadius, standingOrder?.task.kind === 'scout' ? scoutSight : 0)
  return hexesWithin(view.rows.get(maps, mapId), hex, radius)
}

export function lookAround(context: Context, group: PlacedGroup): void {
  if (!isFriendly(group)) return
  fillCells(context.rows, group.mapId, 'revealed', hexesInSight(context, group), 1)
}

export function changeStore(
  context: Context,
  groupId: string,
  {
    store,
    by,
    reason,
    cause = 'gm',
  }: { store: StoreName; by: number; reason: string; cause?: Cause },
): void {
  if (by === 0) return
  const group = context.rows.get(groups, groupId)
  const change = { before: group[store], after: group[store] + by }
  if (change.after < 0) refuse('notEnoughStores', { held: change.before })
  const why = { cause, note: reason }
  if (store === 'treasury') moveCoins(context, { from: null, to: groupId, amount: by, why })
  else context.rows.update(groups, groupId, { [store]: change.after })
  recordFor(context, group, { kind: 'stores', group: named(group), store, change, reason })
}

import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Named, Site } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { sideOf, type HoldingName } from '@api/play/holding'
import { record, siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { groups, holdings, places } from '@main/store/schema'
import { sameHex } from '@rules/hex/grid'
import { isPlaced, named, standsAt, type Group } from '../group/groups'

export type Holding = Row<typeof holdings> & Site & { name: string; factionId: string | null }

function withPlace({ rows }: View, holding: Row<typeof holdings>): Holding {
  const { name, mapId, hex, factionId } = rows.get(places, holding.id)
  return { ...holding, name, mapId, hex, factionId }
}

export const getHolding = (view: View, id: string): Holding =>
  withPlace(view, view.rows.get(holdings, id))

export const allHoldings = (view: View): Holding[] =>
  view.rows.list(holdings).map((holding) => withPlace(view, holding))

export const nameOf = ({ id, name }: HoldingName): HoldingName => ({ id, name })

const holdingsAt = (view: View, { mapId, hex }: Site): Holding[] =>
  allHoldings(view).filter((holding) => holding.mapId === mapId && sameHex(holding.hex, hex))

export const holdingAt = (view: View, site: Site): Holding | undefined => holdingsAt(view, site)[0]

export const isBesieged = ({ rows }: View, holdingId: string): boolean =>
  rows.get(holdings, holdingId).besiegedAt !== null

export const shelters = (holding: Holding, group: Group): boolean =>
  holding.owner === sideOf(group) &&
  standsAt(group, holding) &&
  (holding.besiegedAt === null || holding.insideIds.includes(group.id))

/** The holding whose walls and stores a group has: its own side's, unless a siege shuts it out. */
export const holdingFor = (view: View, group: Group): Holding | undefined =>
  isPlaced(group) ? holdingsAt(view, group).find((each) => shelters(each, group)) : undefined

export const wallsFor = (view: View, group: Group): number => holdingFor(view, group)?.walls ?? 0

export const garrisonOf = ({ rows }: View, holding: Holding): Group[] =>
  rows.list(groups, { mapId: holding.mapId }).filter((group) => shelters(holding, group))

/** Two groups in one hex do not meet while one of them is behind walls. */
export const isKeptApart = (view: View, ...pair: [Group, Group]): boolean =>
  pair.some((group) => holdingFor(view, group))

export const rationsAtHand = (view: View, group: Group): number =>
  group.rations + (holdingFor(view, group)?.rations ?? 0)

/**
 * Issues a meal from the stores to a group that is about to eat, as far as they go, and returns
 * how much. The entry of that rest accounts for it.
 */
export function drawRations(context: Context, group: Group, needed: number): number {
  const { rows } = context
  const holding = needed > 0 ? holdingFor(context, group) : undefined
  if (!holding?.rations) return 0
  const drawn = Math.min(needed, holding.rations)
  rows.update(holdings, holding.id, { rations: holding.rations - drawn })
  rows.update(groups, group.id, { rations: rows.get(groups, group.id).rations + drawn })
  return drawn
}

/** The players learn at once only what happens where the party is. */
export function recordAt(context: Context, holding: Holding, entry: Entry, open = false): void {
  const groupId = open ? PARTY_ID : null
  record(context, entry, { groupId, site: siteKey(context, holding), secret: !open })
}

interface Stocking {
  by: number
  reason: string
  /** Whom the rations came from or went to. Its own store is the caller's to change. */
  group?: Named
}

export function stockHolding(context: Context, id: string, { by, reason, group }: Stocking): void {
  if (by === 0) return
  const holding = getHolding(context, id)
  const change = { before: holding.rations, after: holding.rations + by }
  if (change.after < 0) refuse('notEnoughStores', { held: change.before })
  context.rows.update(holdings, id, { rations: change.after })
  const entry = { holding: nameOf(holding), change, reason, ...(group && { group: named(group) }) }
  recordAt(context, holding, { kind: 'holdingStores', ...entry }, group?.id === PARTY_ID)
}

import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Named, Site } from '@api/base/fields'
import { sideOf, type HoldingName } from '@api/play/holding'
import type { AssaultPart } from '@api/play/skirmish'
import { record, siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { groups, holdings, places } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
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

/** A march asks at every hex, and most have no place at all. */
function holdingsAt(view: View, { mapId, hex: { col, row } }: Site): Holding[] {
  const here = view.rows.list(places, { mapId, hex: { col, row } })
  return (here.length > 0 ? view.rows.list(holdings) : [])
    .filter(({ id }) => here.some((place) => place.id === id))
    .map((holding) => withPlace(view, holding))
}

export const holdingAt = (view: View, site: Site): Holding | undefined => holdingsAt(view, site)[0]

export const isBesieged = ({ rows }: View, holdingId: string): boolean =>
  rows.get(holdings, holdingId).besiegedAt !== null

export const isAssault = (encounterId: string): boolean => encounterId.startsWith('assault/')

export const shelters = (holding: Holding, group: Group): boolean =>
  holding.owner === sideOf(group) &&
  standsAt(group, holding) &&
  (holding.besiegedAt === null || holding.insideIds.includes(group.id))

/** The holding whose walls and stores a group has: its own side's, unless a siege shuts it out. */
export const holdingFor = (view: View, group: Group): Holding | undefined =>
  isPlaced(group) ? holdingsAt(view, group).find((each) => shelters(each, group)) : undefined

/** A squad's part in an encounter that is an assault. */
export function partInAssault(view: View, encounterId: string, squad: Group): AssaultPart | null {
  if (!isAssault(encounterId)) return null
  return holdingFor(view, squad) ? 'defending' : 'storming'
}

export const wallsFor = (view: View, group: Group): number => holdingFor(view, group)?.walls ?? 0

export const garrisonOf = ({ rows }: View, holding: Holding): Group[] =>
  rows.list(groups, { mapId: holding.mapId }).filter((group) => shelters(holding, group))

/** Two groups in one hex do not meet while one of them is behind walls. */
export const isKeptApart = (view: View, ...pair: [Group, Group]): boolean =>
  pair.some((group) => holdingFor(view, group))

/** Whether a group would be spared the event die in a hex. */
export const isHavenFor = (view: View, group: Group, site: Site): boolean =>
  holdingFor(view, { ...group, mapId: site.mapId, hex: site.hex }) !== undefined &&
  rulesOf(view).holdingsAreSafe

/** A part that splits off from a besieged garrison is within the walls too. */
export function keepInside(context: Context, whole: Group, partId: string): void {
  const holding = holdingFor(context, whole)
  if (holding?.insideIds.includes(whole.id))
    context.rows.update(holdings, holding.id, { insideIds: [...holding.insideIds, partId] })
}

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

export const isKnownHolding = ({ rows }: View, { id }: Holding): boolean =>
  isKnownPlace(rows, rows.get(places, id))

/** The players see at once what happens where a party stands, if they know of the place. */
export const witnessOf = (view: View, holding: Holding): Group | undefined =>
  view.rows
    .list(groups, { kind: 'party' })
    .find((party) => standsAt(party, holding) && isKnownHolding(view, holding))

/** The entry is open if it has a witness. */
export function recordAt(context: Context, holding: Holding, entry: Entry, witness?: Named): void {
  const tags = { groupId: witness?.id ?? null, secret: !witness }
  record(context, entry, { ...tags, site: siteKey(context, holding) })
}

interface Stocking {
  by: number
  reason: string
  /** Whom the rations came from or went to. Its own store is the caller's to change. */
  group?: Named
  harvest?: true
}

export function stockHolding(context: Context, id: string, { by, group, ...why }: Stocking): void {
  if (by === 0) return
  const holding = getHolding(context, id)
  const change = { before: holding.rations, after: holding.rations + by }
  if (change.after < 0) refuse('notEnoughStores', { held: change.before })
  context.rows.update(holdings, id, { rations: change.after })
  const entry = { holding: nameOf(holding), change, ...why, ...(group && { group: named(group) }) }
  const witness = group && witnessOf(context, holding)
  const isOwn = witness?.id === group?.id
  recordAt(context, holding, { kind: 'holdingStores', ...entry }, isOwn ? witness : undefined)
}

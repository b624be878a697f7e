import type { Entry } from '@api/chronicle-entries'
import { refuse } from '@api/errors'
import type { Named } from '@api/fields'
import type { StoreName } from '@api/group'
import { FRESH } from '@rules/gekokujo/fatigue'
import { hexesWithin, type Hex } from '@rules/hex/grid'
import type { Context, View } from '../../campaign/context'
import type { Row } from '../../store/rows'
import { encounters, groups, heroes, maps } from '../../store/schema'
import { rulesOf } from '../campaign/current'
import { record, siteOf } from '../chronicle/record'
import { fillCells } from '../map/cells'

export type Group = Row<typeof groups>
export type PlacedGroup = Group & { mapId: string; hex: Hex }

export const BLANK_GROUP: Omit<Group, 'id' | 'name'> = {
  kind: 'squad',
  glyph: 'banner',
  mode: 'riding',
  mapId: null,
  hex: null,
  route: [],
  progress: 0,
  halted: false,
  camp: null,
  lastRestBegan: null,
  marched: 0,
  fatigue: FRESH,
  commander: '',
  headcount: 0,
  strength: 0,
  rollsEvents: true,
  rations: 0,
  game: 0,
  mixture: 0,
  treasury: 0,
}

export const named = ({ id, name }: Named): Named => ({ id, name })
export const isPlaced = (group: Group): group is PlacedGroup => Boolean(group.mapId && group.hex)
export const placed = (group: Group): PlacedGroup => (isPlaced(group) ? group : refuse('notPlaced'))

/** The open encounter that keeps a group where it is. */
export const holderOf = ({ rows }: View, groupId: string): string | null =>
  rows.list(encounters, { open: true, groupId })[0]?.id ?? null

export function requireFree(view: View, group: Group): void {
  if (holderOf(view, group.id)) refuse('groupHeld')
  if (group.camp) refuse('groupResting')
}

/** The rations that one rest takes. */
export const appetiteOf = (view: View, group: Group): number =>
  group.kind === 'party'
    ? view.rows.count(heroes, { groupId: group.id, status: 'active' })
    : group.headcount * rulesOf(view).squadRationsPerHead

/** The players were there for what the party does; of a squad they learn from the GM. */
export function recordFor(context: Context, group: Group, entry: Entry): void {
  record(context, entry, { groupId: group.id, site: siteOf(group), secret: group.kind !== 'party' })
}

export function lookAround(context: Context, { mapId, hex }: PlacedGroup): void {
  const seen = hexesWithin(context.rows.get(maps, mapId), hex, rulesOf(context).sightRadius)
  fillCells(context.rows, mapId, 'revealed', seen, 1)
}

export function changeStore(
  context: Context,
  groupId: string,
  { store, by, reason }: { store: StoreName; by: number; reason: string },
): void {
  if (by === 0) return
  const group = context.rows.get(groups, groupId)
  const change = { before: group[store], after: group[store] + by }
  if (change.after < 0) refuse('notEnoughStores', { held: change.before })
  context.rows.update(groups, groupId, { [store]: change.after })
  recordFor(context, group, { kind: 'stores', group: named(group), store, change, reason })
}

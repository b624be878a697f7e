import type { TableSummary } from '@api/world/table'
import type { Purpose } from '@rules/tables/table'

const GROUPS = {
  encounters: ['encounters'],
  places: ['landmarks', 'settlements', 'lairs', 'sites', 'rooms', 'traps'],
  people: ['people', 'factions', 'motives', 'rumours', 'quests'],
  treasure: ['treasure'],
  names: ['personNames', 'placeNames', 'factionNames', 'squadNames', 'foeNames'],
  others: [],
} satisfies Record<string, Purpose[]>

export type Group = keyof typeof GROUPS
export const GROUP_NAMES = Object.keys(GROUPS) as Group[]

/** A table that says nothing of itself goes with the first that leads to it. */
export function groupOf({ purpose, makes, aboveIds }: TableSummary, all: TableSummary[]): Group {
  const meant = GROUP_NAMES.find((name) => GROUPS[name].some((each) => each === purpose))
  if (meant) return meant
  if (makes === 'item' || makes === 'coins') return 'treasure'
  const above = aboveIds.length > 0 && all.find(({ id }) => id === aboveIds[0])
  return above ? groupOf(above, all) : 'others'
}

export const mayBringEvents = (table: TableSummary, all: TableSummary[]): boolean =>
  ['encounters', 'others'].includes(groupOf(table, all))

export const mayHoldTreasure = (table: TableSummary, all: TableSummary[]): boolean =>
  ['treasure', 'others'].includes(groupOf(table, all))

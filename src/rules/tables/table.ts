import type { Line } from '../travel/tables'

export const THING_KINDS = ['foe', 'item', 'coins', 'person', 'place', 'site', 'rumour'] as const
export type ThingKind = (typeof THING_KINDS)[number]

export const PURPOSES = [
  'encounters',
  'personNames',
  'placeNames',
  'factionNames',
  'squadNames',
  'foeNames',
  'landmarks',
  'settlements',
  'lairs',
  'sites',
  'rooms',
  'traps',
  'people',
  'factions',
  'motives',
  'rumours',
  'quests',
  'treasure',
] as const
export type Purpose = (typeof PURPOSES)[number]
export type NamePurpose = Extract<Purpose, `${string}Names`>

const MADE_FOR: Partial<Record<Purpose, ThingKind>> = {
  landmarks: 'place',
  settlements: 'place',
  lairs: 'place',
  sites: 'site',
  people: 'person',
}

/** What a table's rows make: what it says, or else what it is for. */
export const madeIn = ({ makes, purpose }: Pick<Table, 'makes' | 'purpose'>): ThingKind | null =>
  makes ?? (purpose && MADE_FOR[purpose]) ?? null

/** Which table a name in a row's brackets means, whatever tables are called later. */
export interface Link {
  name: string
  tableId: string
}

export interface Row extends Line {
  id: string
  kind: 'fight' | 'other'
  /** Its dice and references are rolled, as are those in its cells. */
  text: string
  /** One for each of the table's columns, but those at the end may be left out. */
  cells: string[]
  links: Link[]
  /** A table that is rolled next, to say more. */
  nestedId: string | null
  foes: { foeId: string; count: number | null }[]
  /** With `null`, it makes what its table does. */
  makes: ThingKind | null
  /** That of the fight or the foe that it brings. */
  rating: number | null
}

export interface Table {
  id: string
  name: string
  /** The roll that the ranges are read against; `null` where the rows go by weight. */
  die: string | null
  columns: string[]
  purpose: Purpose | null
  makes: ThingKind | null
  rows: Row[]
}

/** Names of tables and columns are compared in this form. */
export const keyOf = (name: string): string =>
  name.trim().normalize('NFC').toLowerCase().replaceAll('ё', 'е')

export const indexOfColumn = (columns: string[], name: string): number =>
  columns.findIndex((column) => keyOf(column) === keyOf(name))

const ROLES = {
  name: /^(name|имя|название)$/i,
  count: /^(number|count|quantity|количество|кол-во|число)$/i,
  rating: /^(rating|бр)$/i,
  role: /^(role|роль|занятие)$/i,
  description: /^(description|описание)$/i,
  // In lower case only, since «Род» is also a person's kin.
  wordForm:
    /^((род|дат|вин)(ительный|ельный)?|твор(ительный)?|предл(ожный)?|мест(ный)?|мн|сч[её]т|gen|dat|acc|ins|prep|plural|counted)$/,
}
export type Role = keyof typeof ROLES

/** What a column is for, by its name. */
export const roleOf = (column: string): Role | undefined =>
  (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(column))

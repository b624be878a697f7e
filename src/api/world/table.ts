import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, name, optional, rating, text, type Created } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Line, Span } from '@rules/travel/tables'
import { ENCOUNTER_KINDS, foeCounts, type EncounterKind, type FoeCount } from './event'

/** A table's die may have no more totals than this. */
export const MAX_TABLE_TOTALS = 10_000

export interface TableRow extends Line {
  id: string
  kind: EncounterKind
  /** Dice in it are rolled. */
  text: string
  /** A table that is rolled next, to say more. */
  nestedId: string | null
  foes: FoeCount[]
}

/** Why a row is out of its table: it has come up, its terrain is deleted, or it leads nowhere. */
export type Absence = 'used' | 'terrainGone' | 'nestedSpent'

export interface TableView {
  id: string
  name: string
  /** The roll that the ranges are read against; `null` where the rows go by weight. */
  die: string | null
  /**
   * A chance is that of the first throw, if the row's conditions hold. `withRerolls` is what it
   * comes to, since a total that no row takes is thrown again.
   */
  rows: (TableRow & { chance: number; withRerolls: number; absence: Absence | null })[]
  /** Totals that no row takes, and those at which one row hides another. */
  gaps: Span[]
  overlaps: Span[]
}

/** What a table gave, with every roll on the way to it. */
export interface Draw {
  kind: EncounterKind
  text: string
  rolls: Roll[]
  /** The once-only rows among those that came up. */
  onceRowIds: string[]
}

const total = z.int().min(-1_000_000).max(1_000_000)
const hour = z.int().min(0).max(24)

export const rowFields = {
  weight: z.int().min(1).max(MAX_TABLE_TOTALS),
  range: z
    .strictObject({ from: total, to: total })
    .refine(({ from, to }) => from <= to, 'A range runs upwards')
    .nullable(),
  kind: z.enum(ENCOUNTER_KINDS),
  text,
  nestedId: id.nullable(),
  foes: foeCounts,
  once: z.boolean(),
  used: z.boolean(),
  terrainIds: z.array(id).max(1000),
  hours: z.strictObject({ from: hour, to: hour }).nullable(),
  minRating: rating.nullable(),
  maxRating: rating.nullable(),
}
const tableFields = { name, die: z.string().nullable() }

export const tableApi = {
  'table.list': query('Every encounter table with its rows', {}).returns<TableView[]>(),
  'table.create': command('Adds an encounter table', {
    ...optional(tableFields),
    name,
  }).returns<Created>(),
  'table.edit': command('Changes a table; ranges and weights turn into each other', {
    id,
    changes: changesOf(tableFields),
  }),
  'table.remove': command('Deletes a table; zones and rows that used it are left without', { id }),
  'table.addRow': command('Adds a row; with no range given, it takes the next total', {
    tableId: id,
    ...optional(rowFields),
  }).returns<Created>(),
  'table.editRow': command('Changes a row', { id, changes: changesOf(rowFields) }),
  'table.removeRow': command('Deletes a row', { id }),
  'table.roll': command(
    'Rolls on a table into the chronicle, whatever the conditions; uses no row up',
    {
      id,
    },
  ).returns<Draw>(),
}

export type TableError = 'tableLoop' | 'tableDie' | 'emptyTable'

export interface TableEntries {
  tableRolled: { table: string; text: string; rolls: Roll[] }
}

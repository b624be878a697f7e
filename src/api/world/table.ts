import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, name, optional, rating, text, type Created } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Cell, Drawn } from '@rules/tables/draw'
import type { Absence } from '@rules/tables/shelf'
import { PURPOSES, THING_KINDS, type Row, type Table } from '@rules/tables/table'
import type { Span } from '@rules/travel/tables'
import { ENCOUNTER_KINDS, foeCounts } from './event'

/** A table's die may have no more totals than this. */
export const MAX_TABLE_TOTALS = 10_000

export const MAX_COLUMNS = 20
export const MAX_MODIFIER = 1000

export type TableRow = Row

export type TableHead = Omit<Table, 'rows'>

export interface TableSummary extends TableHead {
  /** How many rows it has. */
  size: number
  /** The tables whose rows lead to it. */
  aboveIds: string[]
}

export interface TableView extends TableHead {
  /**
   * A chance is that of the first throw, if the row's conditions hold. `withRerolls` is what it
   * comes to, since a total that no row takes is thrown again.
   */
  rows: (TableRow & { chance: number; withRerolls: number; absence: Absence | null })[]
  /** Totals that no row takes, and those at which one row hides another. */
  gaps: Span[]
  overlaps: Span[]
}

export const ROWS_TO_A_PAGE = 50

/** Some of a table's rows, with what is true of them all. */
export interface TablePage extends TableView {
  size: number
  /** The weight of all its rows, and of those that are in play. */
  weight: number
  sides: number
  canBeRolled: boolean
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
  cells: z.array(text).max(MAX_COLUMNS),
  makes: z.enum(THING_KINDS).nullable(),
  rating: rating.nullable(),
}
export const tableFields = {
  name,
  die: z.string().nullable(),
  purpose: z.enum(PURPOSES).nullable(),
  makes: z.enum(THING_KINDS).nullable(),
}
export const columns = z.array(name).max(MAX_COLUMNS)

export const tableApi = {
  'table.list': query('Every encounter table with its rows', {}).returns<TableView[]>(),
  'table.index': query('Every table, without its rows', {}).returns<TableSummary[]>(),
  'table.page': query('A table with one page of its rows', {
    id,
    from: z.int().min(0).default(0),
    /** These rows, wherever they stand. */
    ids: z.array(id).max(ROWS_TO_A_PAGE).optional(),
  }).returns<TablePage>(),
  'table.seek': query('The ids of the rows that have some words, or take a total', {
    id,
    text,
  }).returns<string[]>(),
  'table.get': query('One table with its rows', { id }).returns<TableView>(),
  'table.create': command('Adds an encounter table', {
    ...optional({ ...tableFields, columns }),
    name,
  }).returns<Created>(),
  'table.edit': command('Changes a table; ranges and weights turn into each other', {
    id,
    changes: changesOf(tableFields),
  }),
  'table.remove': command('Deletes a table; zones and rows that used it are left without', { id }),
  'table.addColumn': command('Adds a column, in which each row may have a cell', { id, name }),
  'table.renameColumn': command('Renames a column, also in the references that ask for it', {
    id,
    column: name,
    name,
  }),
  'table.removeColumn': command('Deletes a column with its cells', { id, column: name }),
  'table.addRow': command('Adds a row; with no range given, it takes the next total', {
    tableId: id,
    ...optional(rowFields),
  }).returns<Created>(),
  'table.editRow': command('Changes a row', { id, changes: changesOf(rowFields) }),
  'table.editCell': command('Changes one cell of a row', { id, column: name, text }),
  'table.removeRow': command('Deletes a row', { id }),
  'table.roll': command(
    'Rolls on a table into the chronicle, whatever the conditions; uses no row up',
    {
      id,
      /** Takes this row of it, and throws no die for that. */
      rowId: id.optional(),
      modifier: z.int().min(-MAX_MODIFIER).max(MAX_MODIFIER).optional(),
    },
  ).returns<Drawn>(),
}

export type TableError =
  | 'tableLoop'
  | 'tableDie'
  | 'emptyTable'
  | 'drawTooLarge'
  | 'tooManyColumns'
  | 'columnTaken'
  | 'columnName'
  | 'noColumn'

export interface TableEntries {
  tableRolled: { table: string; text: string; rolls: Roll[]; cells?: Cell[] }
}

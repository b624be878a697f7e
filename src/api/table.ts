import { z } from 'zod'
import { command, query } from './contract'
import { ENCOUNTER_KINDS, type EncounterKind } from './encounter'
import { changesOf, id, name, optional, text, type Created } from './fields'

export interface TableRow {
  id: string
  weight: number
  kind: EncounterKind
  text: string
}

export interface TableView {
  id: string
  name: string
  rows: TableRow[]
}

const rowFields = {
  weight: z.int().min(1).max(1000),
  kind: z.enum(ENCOUNTER_KINDS),
  text: text.min(1),
}

export const tableApi = {
  'table.list': query('Every encounter table with its rows', {}).returns<TableView[]>(),
  'table.create': command('Adds an encounter table', { name }).returns<Created>(),
  'table.edit': command('Renames a table', { id, changes: changesOf({ name }) }),
  'table.remove': command('Deletes a table; zones that used it are left without one', { id }),
  'table.addRow': command('Adds a row', {
    tableId: id,
    ...optional(rowFields),
    text: rowFields.text,
  }).returns<Created>(),
  'table.editRow': command('Changes a row', { id, changes: changesOf(rowFields) }),
  'table.removeRow': command('Deletes a row', { id }),
}

import { readDice, readOdds } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import { MAX_TABLE_TOTALS, type tableApi } from '@api/world/table'
import { record } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { eventRows, eventTables, occasions, zones } from '@main/store/schema'
import { makeNotation } from '@rules/dice/expression'
import { tablesUnder } from '@rules/tables/links'
import { outcomesOfDie } from '@rules/tables/shelf'
import { NO_CONDITIONS, rangedByWeight, weightsOf } from '@rules/travel/tables'
import { addColumn, checkedColumns, findColumn, removeColumn, renameColumn } from './columns'
import { draw } from './draw'
import { followName, linksFor, refuseLoop, unlink } from './links'
import { requireFoes } from './listed-foes'
import { shelfOf, type EventRow } from './shelf'
import { pageOfTable, seekRows, viewTable } from './view'

export const USUAL_TABLE = { die: null, columns: [], purpose: null, makes: null }

export const USUAL_ROW: Omit<EventRow, 'id' | 'tableId'> = {
  ...NO_CONDITIONS,
  weight: 1,
  range: null,
  kind: 'fight',
  text: '',
  cells: [],
  links: [],
  nestedId: null,
  foes: [],
  makes: null,
  rating: null,
  once: false,
  used: false,
}

export function checkedDie(notation: string | null): string | null {
  if (notation === null) return null
  if (readOdds(notation).outcomes.length > MAX_TABLE_TOTALS) {
    refuse('tableDie', { limit: MAX_TABLE_TOTALS })
  }
  return makeNotation(readDice(notation))
}

/** The links of a row as it is to be stored, once all that it names is known to be there. */
function checkedLinks(view: View, row: Omit<EventRow, 'id'>) {
  const links = linksFor(view, row)
  if (row.nestedId) view.rows.get(eventTables, row.nestedId)
  refuseLoop(view, row.tableId, tablesUnder({ ...row, links }))
  return links
}

/** The rows keep their chances as nearly as they can when a table gains or loses its die. */
function convertRows({ rows }: Context, tableId: string, from: string | null, to: string | null) {
  const all = rows.list(eventRows, { tableId })
  if (from === null && to !== null) {
    for (const { id, range } of rangedByWeight(all)) rows.update(eventRows, id, { range })
  } else if (from !== null && to === null) {
    const weights = weightsOf(all, outcomesOfDie(from), MAX_TABLE_TOTALS)
    for (const [i, { id }] of all.entries()) rows.update(eventRows, id, { weight: weights[i] ?? 1 })
  }
}

const wholeTable = (view: View, id: string) =>
  [
    shelfOf(view),
    view.rows.get(eventTables, id),
    view.rows.list(eventRows, { tableId: id }),
  ] as const

export const tableHandlers: Handlers<typeof tableApi> = {
  'table.list'(view) {
    const [{ rows }, shelf] = [view, shelfOf(view)]
    return rows
      .list(eventTables)
      .map((table) => viewTable(shelf, table, rows.list(eventRows, { tableId: table.id })))
  },

  'table.index'({ rows }) {
    const all = rows.list(eventRows)
    const own = Map.groupBy(all, ({ tableId }) => tableId)
    const leads = all.flatMap((row) => tablesUnder(row).map((to) => ({ from: row.tableId, to })))
    const above = Map.groupBy(leads, ({ to }) => to)
    return rows.list(eventTables).map((table) => ({
      ...table,
      size: own.get(table.id)?.length ?? 0,
      aboveIds: [...new Set(above.get(table.id)?.map(({ from }) => from))],
    }))
  },

  'table.get': (view, { id }) => viewTable(...wholeTable(view, id)),
  'table.page': (view, { id, ...page }) => pageOfTable(...wholeTable(view, id), page),
  'table.seek': (view, { id, text }) => seekRows(viewTable(...wholeTable(view, id)), text),

  'table.create'(context, { die = null, columns = [], ...fields }) {
    const { id } = createRow(context, eventTables, 'table', {
      ...USUAL_TABLE,
      ...fields,
      die: checkedDie(die),
      columns: checkedColumns(columns),
    })
    followName(context, { id, name: fields.name })
    return { id }
  },

  'table.edit'(context, { id, changes }) {
    const before = context.rows.get(eventTables, id)
    if (changes.die !== undefined) changes.die = checkedDie(changes.die)
    editRow(context, eventTables, { id, changes })
    convertRows(context, id, before.die, { ...before, ...changes }.die)
    if (changes.name !== undefined) followName(context, { id, name: changes.name })
  },

  'table.remove'(context, { id }) {
    const { rows } = context
    removeRow(context, eventTables, id)
    removeWhere(rows, eventRows, { tableId: id })
    for (const zone of rows.list(zones, { tableId: id })) {
      rows.update(zones, zone.id, { tableId: null })
    }
    removeWhere(rows, occasions, { tableId: id, name: null })
    for (const occasion of rows.list(occasions, { tableId: id })) {
      rows.update(occasions, occasion.id, { tableId: null })
    }
    unlink(context, id)
  },

  'table.addColumn': addColumn,
  'table.renameColumn': renameColumn,
  'table.removeColumn': removeColumn,

  'table.addRow'(context, fields) {
    const { tableId } = fields
    const { name, die } = context.rows.get(eventTables, tableId)
    context.about(name)
    requireFoes(context, fields.foes)
    const ends = context.rows.list(eventRows, { tableId }).flatMap(({ range }) => range?.to ?? [])
    const lowest = die === null ? 1 : (outcomesOfDie(die)[0]?.total ?? 1)
    const next = Math.max(lowest - 1, ...ends) + 1
    const range = die === null ? null : { from: next, to: next }
    const row = { ...USUAL_ROW, range, ...fields }
    return createRow(context, eventRows, 'row', { ...row, links: checkedLinks(context, row) })
  },

  'table.editRow'(context, edit) {
    const { id, changes } = edit
    const row = { ...context.rows.get(eventRows, id), ...changes }
    requireFoes(context, changes.foes)
    editRow(context, eventRows, edit)
    if (['text', 'cells', 'nestedId'].some((field) => field in changes)) {
      context.rows.update(eventRows, id, { links: checkedLinks(context, row) })
    }
  },

  'table.editCell'(context, { id, column, text }) {
    const row = context.rows.get(eventRows, id)
    const { columns, index } = findColumn(context, row.tableId, column)
    context.assume('text', row.cells[index] ?? '')
    const cells = columns.map((_, at) => (at === index ? text : (row.cells[at] ?? '')))
    context.rows.update(eventRows, id, { cells, links: checkedLinks(context, { ...row, cells }) })
  },

  'table.removeRow'(context, { id }) {
    removeRow(context, eventRows, id)
  },

  'table.roll'(context, { id, rowId, modifier }) {
    const { name } = context.rows.get(eventTables, id)
    context.about(name)
    const row = rowId ? context.rows.get(eventRows, rowId) : undefined
    if (row && row.tableId !== id) refuse('notFound', { id: row.id })
    const drawn =
      draw(context, id, { throwDice: (...roll) => context.dice.own(...roll), modifier }, row) ??
      refuse('emptyTable', { name })
    const { text, rolls, cells } = drawn
    record(
      context,
      { kind: 'tableRolled', table: name, text, rolls, ...(cells.length > 0 && { cells }) },
      { secret: true },
    )
    return drawn
  },
}

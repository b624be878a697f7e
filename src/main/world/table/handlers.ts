import { readDice, readOdds } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import { MAX_TABLE_TOTALS, type tableApi } from '@api/world/table'
import { record } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { eventRows, eventTables, zones } from '@main/store/schema'
import { makeNotation } from '@rules/dice/expression'
import { NO_CONDITIONS, rangedByWeight, weightsOf } from '@rules/travel/tables'
import { Drawing } from './draw'
import { requireFoes } from './listed-foes'
import { viewTable } from './view'

export const USUAL_ROW = {
  ...NO_CONDITIONS,
  weight: 1,
  kind: 'fight',
  text: '',
  nestedId: null,
  once: false,
  used: false,
} as const

export function checkedDie(notation: string | null): string | null {
  if (notation === null) return null
  if (readOdds(notation).outcomes.length > MAX_TABLE_TOTALS) {
    refuse('tableDie', { limit: MAX_TABLE_TOTALS })
  }
  return makeNotation(readDice(notation))
}

export function refuseLoop(
  { rows }: View,
  tableId: string,
  nestedId: string | null | undefined,
): void {
  const reached = new Set(nestedId ? [rows.get(eventTables, nestedId).id] : [])
  for (const id of reached) {
    if (id === tableId) refuse('tableLoop')
    for (const row of rows.list(eventRows, { tableId: id })) {
      if (row.nestedId) reached.add(row.nestedId)
    }
  }
}

/** The rows keep their chances as nearly as they can when a table gains or loses its die. */
function convertRows({ rows }: Context, tableId: string, from: string | null, to: string | null) {
  const all = rows.list(eventRows, { tableId })
  if (from === null && to !== null) {
    for (const { id, range } of rangedByWeight(all)) rows.update(eventRows, id, { range })
  } else if (from !== null && to === null) {
    const weights = weightsOf(all, readOdds(from).outcomes, MAX_TABLE_TOTALS)
    for (const [i, { id }] of all.entries()) rows.update(eventRows, id, { weight: weights[i] ?? 1 })
  }
}

export const tableHandlers: Handlers<typeof tableApi> = {
  'table.list': (view) => view.rows.list(eventTables).map((table) => viewTable(view, table)),

  'table.create': (context, { name, die = null }) =>
    createRow(context, eventTables, 'table', { name, die: checkedDie(die) }),

  'table.edit'(context, { id, changes }) {
    const before = context.rows.get(eventTables, id)
    if (changes.die !== undefined) changes.die = checkedDie(changes.die)
    editRow(context, eventTables, { id, changes })
    convertRows(context, id, before.die, { ...before, ...changes }.die)
  },

  'table.remove'(context, { id }) {
    const { rows } = context
    removeRow(context, eventTables, id)
    removeWhere(rows, eventRows, { tableId: id })
    for (const zone of rows.list(zones, { tableId: id })) {
      rows.update(zones, zone.id, { tableId: null })
    }
    for (const row of rows.list(eventRows, { nestedId: id })) {
      rows.update(eventRows, row.id, { nestedId: null })
    }
  },

  'table.addRow'(context, fields) {
    const { tableId } = fields
    const { name, die } = context.rows.get(eventTables, tableId)
    context.about(name)
    refuseLoop(context, tableId, fields.nestedId)
    requireFoes(context, fields.foes)
    const ends = context.rows.list(eventRows, { tableId }).flatMap(({ range }) => range?.to ?? [])
    const lowest = die === null ? 1 : (readOdds(die).outcomes[0]?.total ?? 1)
    const next = Math.max(lowest - 1, ...ends) + 1
    const range = die === null ? null : { from: next, to: next }
    return createRow(context, eventRows, 'row', { ...USUAL_ROW, range, foes: [], ...fields })
  },

  'table.editRow'(context, edit) {
    refuseLoop(context, context.rows.get(eventRows, edit.id).tableId, edit.changes.nestedId)
    requireFoes(context, edit.changes.foes)
    editRow(context, eventRows, edit)
  },

  'table.removeRow'(context, { id }) {
    removeRow(context, eventRows, id)
  },

  'table.roll'(context, { id }) {
    const { name } = context.rows.get(eventTables, id)
    context.about(name)
    const drawing = new Drawing(context, (...roll) => context.dice.own(...roll))
    const { kind, text, rolls, onceRowIds } =
      drawing.fromTable(id) ?? refuse('emptyTable', { name })
    record(context, { kind: 'tableRolled', table: name, text, rolls }, { secret: true })
    return { kind, text, rolls, onceRowIds }
  },
}

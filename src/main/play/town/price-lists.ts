import { LIMITS } from '@api/base/fields'
import { newWare, type NewWare } from '@api/play/catalogue'
import { readPrice, kindOfName } from '@formats/record/wares'
import { readWhole } from '@formats/text/words'
import type { View } from '@main/engine/context'
import { eventRows, eventTables } from '@main/store/schema'
import { clamp } from '@rules/arithmetic'
import { readColumn, type Column } from '@rules/stocking/vocabulary'
import { capitalised } from '@rules/tables/grammar'

/** A row with dice or a reference in it is no one thing. */
const ROLLED = /[[\]{}]/

/** The rows of a table that have a price, as wares. */
export function priceListOf(
  { rows }: View,
  tableId: string,
): { ware: NewWare; stock: number | null }[] {
  const meanings = rows.get(eventTables, tableId).columns.map(readColumn)
  if (!meanings.includes('price')) return []
  return rows.list(eventRows, { tableId }).flatMap(({ text, cells }) => {
    const cell = (column: Column) => cells[meanings.indexOf(column)] ?? ''
    const name = capitalised(cell('name') || text)
    const [price, stock] = [readPrice(cell('price')), readWhole(cell('stock'))]
    if (price === undefined || ROLLED.test(name)) return []
    const fields = {
      name,
      kind: kindOfName(name),
      price,
      figures: cell('figures'),
      description: cell('about'),
    }
    const ware = newWare.safeParse(fields).data
    return ware ? { ware, stock: stock === undefined ? null : clamp(stock, 0, LIMITS.amount) } : []
  })
}

import type { transferApi } from '@api/story/transfer'
import { makeCsv } from '@formats/table/csv'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { pack } from './packing'
import { bestiaryCells, catalogueCells, tableCells } from './spreadsheets'
import { unpack } from './unpacking'

const CELLS = { tables: tableCells, bestiary: bestiaryCells, catalogue: catalogueCells }

export const transferHandlers: Handlers<typeof transferApi> = {
  'transfer.import': unpack,
  'transfer.pack': pack,
  'transfer.csv': (view, { what, ids, language }) =>
    makeCsv(CELLS[what](view, formattersOf(view, language).translator, ids), language),
}

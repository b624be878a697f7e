import type { transferApi } from '@api/story/transfer'
import { makeCsv } from '@formats/table/csv'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { pack } from './packing'
import { bestiaryCells, tableCells } from './spreadsheets'
import { unpack } from './unpacking'

export const transferHandlers: Handlers<typeof transferApi> = {
  'transfer.import': unpack,
  'transfer.pack': pack,
  'transfer.csv': (view, { what, ids, language }) =>
    makeCsv(
      (what === 'tables' ? tableCells : bestiaryCells)(
        view,
        formattersOf(view, language).translator,
        ids,
      ),
      language,
    ),
}

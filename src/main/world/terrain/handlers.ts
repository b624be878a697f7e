import type { terrainApi } from '@api/world/terrain'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { terrains } from '@main/store/schema'
import { eraseCode } from '../map/cells'
import { freeCode } from '../map/codes'
import { STOCK } from './stock'

export const terrainHandlers: Handlers<typeof terrainApi> = {
  'terrain.list': ({ rows }) => rows.list(terrains),

  'terrain.create'(context, fields) {
    const code = freeCode(context.rows.list(terrains))
    return createRow(context, terrains, 'terrain', { ...STOCK.plains, code, ...fields })
  },

  'terrain.edit': (context, edit) => editRow(context, terrains, edit),

  'terrain.remove'(context, { id }) {
    eraseCode(context.rows, 'terrain', removeRow(context, terrains, id).code)
  },
}

import type { ParsedInput } from '@api/base/endpoints'
import type { Foe, foeApi } from '@api/play/foe'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { encounters, eventRows, foes, heroes, prepared, rooms } from '@main/store/schema'
import { removeHero } from '../roster/handlers'

type BlockChanges = ParsedInput<'foe.create'>['block']

const changed = (context: Context, block: Foe['block'], changes: BlockChanges) =>
  changes ? context.game.foes.changedBlock(context, block, changes) : block

export const foeHandlers: Handlers<typeof foeApi> = {
  'foe.list': ({ rows }) => rows.list(foes),

  'foe.create'(context, { block, ...fields }) {
    const usual = { tags: [], rating: null, glyph: 'skull' as const }
    const blank = context.game.foes.blank(context, fields.name)
    const whole = { ...usual, ...blank, ...fields, block: changed(context, blank.block, block) }
    return createRow(context, foes, 'foe', whole)
  },

  'foe.edit'(context, { id, changes: { block, ...changes } }) {
    editRow(context, foes, { id, changes })
    const { name, sheetId, block: before } = context.rows.get(foes, id)
    context.rows.update(foes, id, { block: changed(context, before, block) })
    if (sheetId) context.rows.update(heroes, sheetId, { name })
  },

  'foe.remove'(context, { id }) {
    const { rows } = context
    const { sheetId } = removeRow(context, foes, id)
    if (sheetId) removeHero(context, sheetId)
    for (const table of [eventRows, prepared, rooms, encounters]) {
      for (const row of rows.list(table)) {
        const others = row.foes.filter(({ foeId }) => foeId !== id)
        if (others.length < row.foes.length) rows.update(table, row.id, { foes: others })
      }
    }
  },
}

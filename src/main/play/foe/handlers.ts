import { readDice } from '@api/base/dice'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { foeSheetApi } from '@api/gekokujo/foe'
import type { foeApi } from '@api/play/foe'
import { PARTY_ID } from '@api/play/group'
import { gameOf } from '@main/app/games'
import { createRow, editRow, overwrite, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { encounters, eventRows, foes, heroes, prepared } from '@main/store/schema'
import type { Move, StatBlock } from '@rules/gekokujo/fighter'
import { BLANK_BUILD, UNHARMED } from '@rules/gekokujo/hero'
import { removeHero } from '../roster/handlers'

type BlockChanges = ParsedInput<'foe.create'>['block']

export function requireReadable({ dice, effect }: Pick<Move, 'dice' | 'effect'>): void {
  for (const notation of [dice, effect?.hpPerRound]) if (notation) readDice(notation)
}

function changed(
  context: Context,
  block: StatBlock | null,
  changes: BlockChanges,
): StatBlock | null {
  if (!changes) return block
  if (!block) refuse('otherGame')
  const { stats = {}, ...others } = changes
  for (const move of others.moves ?? []) requireReadable(move)
  return { ...overwrite(context, block, others), stats: overwrite(context, block.stats, stats) }
}

/** The attributes that come nearest to the block's numbers. */
function createSheet(context: Context, name: string, { stats }: StatBlock): string {
  const { skills, counters, effects, ...blank } = BLANK_BUILD
  const score = (value: number) => Math.min(999, Math.max(1, Math.round(value)))
  const attributes = {
    strength: 10,
    dexterity: score(stats.evasion),
    endurance: score(stats.maxHp / 5),
    intellect: 10,
    wisdom: score(stats.perception),
    charisma: score(stats.magicResistance),
  }
  const profile = { groupId: PARTY_ID, name, player: '', portrait: null, status: 'foe' } as const
  const fields = { ...profile, build: { ...blank, attributes }, state: UNHARMED }
  return createRow(context, heroes, 'sheet', fields).id
}

export const foeHandlers: Handlers<typeof foeApi & typeof foeSheetApi> = {
  'foe.list': ({ rows }) => rows.list(foes),

  'foe.create'(context, { block, ...fields }) {
    const usual = { tags: [], rating: null, glyph: 'skull' as const }
    const blank = gameOf(context).fights.blankFoe(context, fields.name)
    const whole = { ...usual, ...blank, ...fields, block: changed(context, blank.block, block) }
    return createRow(context, foes, 'foe', whole)
  },

  'foe.edit'(context, { id, changes: { block, ...changes } }) {
    editRow(context, foes, { id, changes })
    const { name, sheetId, block: before } = context.rows.get(foes, id)
    context.rows.update(foes, id, { block: changed(context, before, block) })
    if (sheetId) context.rows.update(heroes, sheetId, { name })
  },

  'foe.setSheet'(context, { id, full }) {
    const { name, block, sheetId } = context.rows.get(foes, id)
    context.about(name)
    if (!block || full === (sheetId !== null)) return
    if (sheetId) removeHero(context, sheetId)
    context.rows.update(foes, id, { sheetId: full ? createSheet(context, name, block) : null })
  },

  'foe.remove'(context, { id }) {
    const { rows } = context
    const { sheetId } = removeRow(context, foes, id)
    if (sheetId) removeHero(context, sheetId)
    for (const table of [eventRows, prepared, encounters]) {
      for (const row of rows.list(table)) {
        const others = row.foes.filter(({ foeId }) => foeId !== id)
        if (others.length < row.foes.length) rows.update(table, row.id, { foes: others })
      }
    }
  },
}

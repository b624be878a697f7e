import { writeAttack } from '@formats/record/attacks'
import type { Game } from '@main/engine/context'
import { BLANK_BLOCK, FIGHT_STATS } from '@rules/gekokujo/fighter'
import { RECORD_COLUMNS } from '@wording/story/file-words'
import { ensureSheet } from './handlers'
import { changedBlock } from './stat-block'

/** A foe is a stat block, and has a full sheet only if the GM gives it one. */
export const foes: Game['foes'] = {
  blank: () => ({ block: BLANK_BLOCK, sheetId: null }),
  changedBlock,
  ensureSheet,

  columns: (translator) => [
    translator.say(RECORD_COLUMNS.level),
    ...FIGHT_STATS.map((stat) => translator.word(`source.${stat}`)),
    translator.say(RECORD_COLUMNS.attacks),
  ],

  cellsOf(_, translator, { block }) {
    const { level, stats, moves } = block ?? BLANK_BLOCK
    return [
      level,
      ...FIGHT_STATS.map((stat) => stats[stat]),
      moves.map((move) => writeAttack(translator, move)).join('; '),
    ]
  },
}

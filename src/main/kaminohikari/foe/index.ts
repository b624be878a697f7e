import { refuse } from '@api/base/errors'
import type { Foe } from '@api/play/foe'
import { writeAttack } from '@formats/record/attacks'
import type { Context, Game } from '@main/engine/context'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { RECORD_COLUMNS } from '@wording/story/file-words'
import { createFoeSheet } from '../sheet/building'
import { characters } from '../sheet/characters'
import { personOf } from '../sheet/people'

/** Every foe has a full sheet, and none a stat block. */
export const foes: Game['foes'] = {
  blank: (context, name) => ({ block: null, sheetId: createFoeSheet(context, name) }),
  changedBlock: () => refuse('otherGame'),
  ensureSheet: (_, { sheetId }) => sheetId,

  columns: (translator) => [
    ...ELEMENTS.map((element) => translator.word(`source.${element}`)),
    translator.say(RECORD_COLUMNS.attacks),
  ],

  cellsOf(view, translator, { sheetId }) {
    const { stats, build } = personOf(view, sheetId ?? '')
    const weapons = build.parts.flatMap((part) =>
      part.kind === 'weapon'
        ? writeAttack(translator, { name: part.name, dice: `d${part.die}` })
        : [],
    )
    return [...ELEMENTS.map((element) => stats[element].value), weapons.join('; ')]
  },
}

export function bodyOf(context: Context, { sheetId }: Foe) {
  const { build, state } = context.rows.get(characters, sheetId ?? '')
  // An ailment's id names its roll, and two copies must not share dice.
  const anew = <Ailment extends { id: string }>(each: Ailment) => ({
    ...each,
    id: context.newId('ailment', each.id),
  })
  return {
    build,
    state: { ...state, bleeds: state.bleeds.map(anew), conditions: state.conditions.map(anew) },
  }
}

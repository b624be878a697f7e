import { part } from '@api/kaminohikari/sheet'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import type { GameFormats } from '../game'
import { defined } from '../record/fields'
import { lexicon } from '../text/words'
import { findOwnScores } from './sheet-figures'
import { CHARACTER_LINE_KINDS, readCharacterSheet } from './sheet-reader'

export const kaminohikariFormats: GameFormats = {
  findScores: findOwnScores,
  lineKinds: CHARACTER_LINE_KINDS,
  readSheet: readCharacterSheet,
  figureNamed: lexicon(ELEMENTS, (element) => [KAMINOHIKARI_WORDS[`source.${element}`]]),
  tellingFigures: ELEMENTS,

  readFoe(name, fields, attacks) {
    const elements = defined(
      Object.fromEntries(ELEMENTS.map((element) => [element, fields.whole(element)])),
    )
    if (Object.keys(elements).length === 0) return undefined
    const parts = attacks.flatMap((attack) => {
      const die = Number(/d(\d+)/.exec(attack.dice)?.[1] ?? 6)
      return part.safeParse({ kind: 'weapon', name: attack.name, die }).data ?? []
    })
    return { sheet: { game: 'kaminohikari', name, note: '', elements, parts } }
  },
}

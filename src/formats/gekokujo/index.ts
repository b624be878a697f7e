import { BLANK_MOVE, FIGHT_STATS, UNSKILLED } from '@rules/gekokujo/fighter'
import type { GameFormats } from '../game'
import { defined } from '../record/fields'
import { findAttributes } from './sheet-figures'
import { HERO_LINE_KINDS, readHeroSheet } from './sheet-reader'
import { statNamed } from './terms'

export const gekokujoFormats: GameFormats = {
  findScores: findAttributes,
  lineKinds: HERO_LINE_KINDS,
  readSheet: readHeroSheet,
  figureNamed: (header) => FIGHT_STATS.find((stat) => stat === statNamed(header)),
  tellingFigures: ['maxHp', 'evasion'],

  readFoe(_, fields, attacks) {
    const stats = defined(Object.fromEntries(FIGHT_STATS.map((stat) => [stat, fields.whole(stat)])))
    const moves = attacks.map(({ attack, ...move }) => ({
      ...BLANK_MOVE,
      ...move,
      attack: attack ? { ...UNSKILLED, ...attack } : null,
      uses: null,
    }))
    const block = { ...defined({ level: fields.whole('level') }), stats, moves }
    return Object.keys(stats).length + moves.length > 0 || 'level' in block ? { block } : undefined
  },
}

import type { GameTerms } from './game-terms'
import type { Phrasebook } from './phrase'

export const BASE_WORDS = {
  hp: ['{n} HP', '{n} ОЗ'],
  level: ['level {n}', '{n} ур.'],
  corrupted: ['corrupted', 'порча'],
  casts: ['Level {n} spells', 'Заклинания {n} ур.'],
  'means.unarmed': ['Unarmed', 'Без оружия'],

  party: ['Party', 'Партия'],
  hours: ['{n} h', '{n} ч'],
  minutes: ['{n} min', '{n} мин'],
  hexes: [
    '{n, plural, one {# hex} other {# hexes}}',
    '{n, plural, one {# гекс} many {# гексов} other {# гекса}}',
  ],
  outOf: ['{n} of {max}', '{n} из {max}'],
  quoted: ['“{text}”', '«{text}»'],
  day: ['Day {n}', 'День {n}'],
  round: ['Round {n}', 'Раунд {n}'],
} as const satisfies Phrasebook

/** `wording/app` adds the other rooms' words, and the games'. */
export interface WordBooks {
  base: typeof BASE_WORDS
  terms: GameTerms
}

export type Word = { [Book in keyof WordBooks]: keyof WordBooks[Book] }[keyof WordBooks]

import type { ArtKind } from '@rules/kaminohikari/arts'
import type { Working } from '@rules/kaminohikari/working'
import { prefixed, type Phrasebook } from '@wording/base/phrase'

const KINDS: Phrasebook<ArtKind> = {
  technique: ['Technique', 'Приём'],
  magic: ['Magic style', 'Магический стиль'],
  ofuda: ['Ofuda', 'Офуда'],
  making: ['Making', 'Изготовление'],
  ritual: ['Ritual', 'Ритуал'],
}

const ROLLS: Phrasebook<Working['roll']> = {
  none: ['No roll', 'Без броска'],
  need: ['Against a need', 'Против сложности'],
  defence: ['Against defence', 'Против защиты'],
}

const AIMS: Phrasebook<Working['aim']> = {
  self: ['On oneself', 'На себя'],
  other: ['On another', 'На другого'],
  party: ['On the party', 'На отряд'],
}

const UPGRADES: Phrasebook<Working['upgrade']> = {
  dice: ['A die more', 'Ещё куб'],
  damage: ['A die of damage', 'Куб урона'],
  speed: ['A point cheaper', 'На очко дешевле'],
  duration: ['Its time again', 'Ещё такой же срок'],
}

export const WORKING_WORDS = {
  ...prefixed('art', KINDS),
  ...prefixed('artRoll', ROLLS),
  ...prefixed('artAim', AIMS),
  ...prefixed('upgrade', UPGRADES),
}

/** The labels of a working on a written sheet. The import reads both languages. */
export const WORKING_LABELS = {
  works: ['Works', 'Действие'],
  making: KINDS.making,
  lays: ['Lays', 'Накладывает'],
  speed: ['speed', 'скорость'],
  counterId: ['counter', 'счётчик'],
  spends: ['spends', 'тратит'],
  roll: ['test', 'проверка'],
  need: ['need', 'сложность'],
  aim: ['aim', 'цель'],
  rank: ['rank', 'ранг'],
  lasts: ['lasts', 'срок'],
  damageDice: ['more damage', 'ещё урона'],
  eachRound: ['each round', 'каждый раунд'],
  upgrade: ['an upgrade gives', 'улучшение даёт'],
  backlash: ['backlash', 'откат'],
  blinds: ['blind', 'слепота'],
  drain: ['minutes to a point', 'минут на единицу'],
} as const satisfies Phrasebook

/** Each but the last two follows a number. */
export const DURATION_LABELS = {
  rounds: ['rd', 'р.'],
  time: ['min', 'мин'],
  rest: ['until a rest', 'до отдыха'],
  never: ['until lifted', 'до снятия'],
} as const satisfies Phrasebook

import type { Outcome } from '@api/play/encounter'
import type { StoreName } from '@api/play/group'
import type { StockTerrain } from '@api/world/terrain'
import type { TravelMode } from '@rules/travel/pace'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { prefixed, type Phrasebook } from './phrase'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'

const TERRAINS: Phrasebook<StockTerrain> = {
  plains: ['Plains', 'Равнина'],
  fields: ['Fields', 'Поля'],
  forest: ['Forest', 'Лес'],
  hills: ['Hills', 'Холмы'],
  mountains: ['Mountains', 'Горы'],
  swamp: ['Swamp', 'Болото'],
  desert: ['Desert', 'Пустыня'],
  wasteland: ['Wasteland', 'Пустошь'],
  blight: ['Blight', 'Скверна'],
  water: ['Water', 'Вода'],
}

const STORES: Phrasebook<StoreName> = {
  rations: ['Rations', 'Рационы'],
  game: ['Game', 'Дичь'],
  mixture: ['Mixture, g', 'Микстура, г'],
  treasury: ['Treasury', 'Казна'],
}

const OUTCOMES: Phrasebook<Outcome> = {
  won: ['Won', 'Победа'],
  fled: ['Fled', 'Отступление'],
  lost: ['Lost', 'Поражение'],
  resolved: ['Resolved', 'Разыграно'],
  cancelled: ['Cancelled', 'Отменено'],
}

const MODES: Phrasebook<TravelMode> = {
  riding: ['Riding', 'Верхом'],
  walking: ['On foot', 'Пешком'],
}

const GENERAL = {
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
  'fate.unconscious': ['Unconscious', 'Без сознания'],
  'fate.dead': ['Dead', 'Смерть'],
  'fate.fled': ['Fled', 'Бегство'],
  'fate.surrendered': ['Surrendered', 'В плену'],
  'encounter.fight': ['Fight', 'Бой'],
  'encounter.other': ['Event', 'Событие'],
} as const satisfies Phrasebook

export const WORDS = {
  ...GENERAL,
  ...prefixed('terrain', TERRAINS),
  ...prefixed('store', STORES),
  ...prefixed('outcome', OUTCOMES),
  ...prefixed('mode', MODES),
  ...GEKOKUJO_WORDS,
  ...KAMINOHIKARI_WORDS,
}

export type Word = keyof typeof WORDS

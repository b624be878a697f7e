import type { StockTerrain } from '@api/world/terrain'
import { prefixed, type Phrasebook } from '@wording/base/phrase'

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

export const WORLD_WORDS = {
  'encounter.fight': ['Fight', 'Бой'] as const,
  'encounter.other': ['Event', 'Событие'] as const,
  ...prefixed('terrain', TERRAINS),
}

import type { Screen } from './shell'

/** In English and Russian; the native menu and the page both show them. */
export const SCREEN_NAMES = {
  map: ['Map', 'Карта'],
  heroes: ['Heroes', 'Герои'],
  squads: ['Squads', 'Отряды'],
  encounters: ['Encounters', 'Встречи'],
  camp: ['Camp', 'Лагерь'],
  workshop: ['Workshop', 'Ремесло'],
  prep: ['Prep', 'Подготовка'],
  chronicle: ['Chronicle', 'Хроника'],
  rules: ['Rules', 'Правила'],
} as const satisfies Record<Screen, readonly [string, string]>

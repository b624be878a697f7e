import type { Screen } from '@api/base/screens'
import type { Phrasebook } from './phrase'

export const SCREEN_NAMES: Phrasebook<Screen> = {
  map: ['Map', 'Карта'],
  heroes: ['Heroes', 'Герои'],
  squads: ['Squads', 'Отряды'],
  encounters: ['Encounters', 'Встречи'],
  fights: ['Fight', 'Бой'],
  camp: ['Camp', 'Лагерь'],
  workshop: ['Workshop', 'Ремесло'],
  prep: ['Atlas', 'Атлас'],
  chronicle: ['Chronicle', 'Хроника'],
  post: ['Post', 'Пост'],
  notes: ['Notes', 'Заметки'],
  rules: ['Rules', 'Правила'],
}

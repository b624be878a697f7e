import { texts } from '@renderer/i18n'

export const t = texts({
  tables: ['Encounter tables', 'Таблицы встреч'],
  newTable: ['New table', 'Новая таблица'],
  prepared: ['Prepared encounters', 'Готовые встречи'],
  newPrepared: ['New encounter', 'Новая встреча'],
  bestiary: ['Bestiary', 'Бестиарий'],
  deadlines: ['Deadlines', 'Сроки'],
  emptyTitle: ['No encounter tables yet', 'Таблиц встреч пока нет'],
  emptyText: [
    'When an event comes up in a danger zone, its table says what it is. Name the first one on the left.',
    'Когда в зоне опасности выпадает встреча, её таблица говорит, какая именно. Назовите первую слева.',
  ],
})

import { texts } from '@renderer/i18n'

export const t = texts({
  newTable: ['New table', 'Новая таблица'],
  prepared: ['Prepared encounters', 'Заготовки встреч'],
  newPrepared: ['New encounter', 'Новая заготовка'],
  shelves: ['Parts of the atlas', 'Разделы атласа'],
  'tab.tables': ['Tables', 'Таблицы'],
  'tab.bestiary': ['Bestiary', 'Бестиарий'],
  'tab.prepared': ['Prepared', 'Заготовки'],
  'tab.calendar': ['Calendar', 'Календарь'],
  'tab.deadlines': ['Deadlines', 'Сроки'],
  'tab.goods': ['Goods', 'Товары'],
  noPrepared: [
    'An encounter can wait for the party in a hex or at an hour. Name the first one on the left.',
    'Встреча может ждать партию в гексе или в назначенный час. Назовите первую слева.',
  ],
  deadlines: ['Deadlines', 'Сроки'],
  emptyTitle: ['No encounter tables yet', 'Таблиц встреч пока нет'],
  emptyText: [
    'When an event comes up in a danger zone, its table says what it is. Name the first one on the left.',
    'Когда в зоне опасности выпадает встреча, её таблица говорит, какая именно. Назовите первую слева.',
  ],
})

import { texts } from '../../i18n'

export const t = texts({
  tables: ['Encounter tables', 'Таблицы встреч'],
  newTable: ['New table', 'Новая таблица'],
  tableName: ['Table name', 'Название таблицы'],
  emptyTitle: ['No encounter tables yet', 'Таблиц встреч пока нет'],
  emptyText: [
    'When an event comes up in a danger zone, its table says what it is. Name the first one.',
    'Когда в зоне опасности выпадает встреча, её таблица говорит, какая именно. Назовите первую.',
  ],
  usedBy: ['Used in: {zones}', 'Действует в зонах: {zones}'],
  unused: [
    'No zone uses this table. Choose it in a zone, under the map’s zone tool.',
    'Таблица не привязана ни к одной зоне. Выберите её в зоне, на карте.',
  ],
  noRows: [
    'The table is empty, so its events will be nameless fights. Add a row.',
    'Таблица пуста, поэтому встречи будут безымянными боями. Добавьте строку.',
  ],
  weight: ['Weight', 'Вес'],
  chance: ['Chance', 'Шанс'],
  what: ['What happens', 'Что происходит'],
  newRow: ['New row', 'Новая строка'],
})

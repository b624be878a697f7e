import { texts } from '@renderer/i18n'

export const t = texts({
  withFoes: ['with foes', 'с врагами'],
  tableName: ['Table name', 'Название таблицы'],
  usedBy: ['Used in: {zones}', 'Действует в зонах: {zones}'],
  unused: [
    'No zone uses this table. Choose it in a zone, under the map’s zone tool.',
    'Таблица не привязана ни к одной зоне. Выберите её в зоне, на карте.',
  ],
  noRows: [
    'The table is empty, so its events will be nameless fights. Add a row.',
    'Таблица пуста, поэтому встречи будут безымянными боями. Добавьте строку.',
  ],
  mode: ['Rows go by', 'Строки выбираются'],
  byWeight: ['By weight', 'По весу'],
  byRange: ['By ranges', 'По диапазонам'],
  die: ['Die', 'Бросок'],
  roll: ['Roll on it', 'Бросить'],
  useUp: ['Mark it as used up', 'Отметить: уже было'],
  usedUp: [
    'No row can come up, so events will be nameless fights. Add a row, or restore a used one.',
    'Ни одна строка не может выпасть, встречи будут безымянными боями. Добавьте строку или верните использованную.',
  ],
  terrainGone: ['Never comes up: its terrain was deleted.', 'Не выпадет: её местность удалена.'],
  anyTerrain: ['Allow any terrain', 'Разрешить любую'],
  nestedSpent: [
    'Never comes up: the table that it leads to has no row left.',
    'Не выпадет: в таблице, куда она ведёт, не осталось строк.',
  ],
  withRerolls: [
    'The chance in the end, since a total that no row takes is rolled again.',
    'Шанс в итоге: результат, для которого нет строки, перебрасывается.',
  ],
  rerollHint: [
    'A row whose conditions fail keeps its faces, and the die is rolled again.',
    'Строка, чьи условия не выполнены, сохраняет свои числа, а кость перебрасывается.',
  ],
  gaps: [
    'No row takes {totals}: such a total is rolled again. Widen a range, or add a row.',
    'Нет строки для {totals}: такой результат перебрасывается. Расширьте диапазон или добавьте строку.',
  ],
  overlaps: [
    'Rows overlap at {totals}: only the upper one comes up. Narrow a range.',
    'Строки пересекаются на {totals}: выпадет только верхняя. Сузьте диапазон.',
  ],
  weight: ['Weight', 'Вес'],
  from: ['From', 'От'],
  to: ['To', 'До'],
  chance: ['Chance', 'Шанс'],
  what: ['What happens', 'Что происходит'],
  newRow: ['New row', 'Новая строка'],
  diceHint: [
    'Dice in a row’s text, such as 2d4 wolves, are rolled when it comes up.',
    'Кости в тексте строки, например «2к4 волков», бросаются, когда она выпадает.',
  ],

  conditions: ['Conditions', 'Условия'],
  nested: ['Then roll on', 'Затем бросить по таблице'],
  once: ['Only once', 'Один раз'],
  used: ['Used up', 'Уже было'],
  terrains: ['Only on this terrain', 'Только на этой местности'],
  timed: ['Only at these hours', 'Только в эти часы'],
  fromHour: ['From the hour', 'С часа'],
  toHour: ['Until the hour', 'До часа'],
})

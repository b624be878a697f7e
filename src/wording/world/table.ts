import type { tableApi, TableError, TableEntries } from '@api/world/table'
import type { Roll } from '@rules/dice/roll'
import type { Cell } from '@rules/tables/draw'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const tableSteps: Steps<typeof tableApi> = {
  'table.create': ['New table', 'Новая таблица'],
  'table.edit': ['Table change', 'Правка таблицы'],
  'table.remove': ['Table deletion', 'Удаление таблицы'],
  'table.addColumn': ['New table column', 'Новый столбец таблицы'],
  'table.renameColumn': ['Table column renaming', 'Переименование столбца таблицы'],
  'table.removeColumn': ['Table column deletion', 'Удаление столбца таблицы'],
  'table.addRow': ['New table row', 'Новая строка таблицы'],
  'table.editRow': ['Table row change', 'Правка строки таблицы'],
  'table.editCell': ['Table cell change', 'Правка ячейки таблицы'],
  'table.removeRow': ['Table row deletion', 'Удаление строки таблицы'],
  'table.roll': ['Roll on a table', 'Бросок по таблице'],
}

export const tableErrors: Phrasebook<TableError> = {
  tableLoop: [
    'A table cannot lead back to itself, as “{name}” would.',
    'Таблица не может вести обратно в себя, а «{name}» вела бы.',
  ],
  drawTooLarge: [
    'One roll on “{name}” comes to over {rows} rows or {characters} characters. Use fewer references in it.',
    'Один бросок по таблице «{name}» даёт больше {rows} строк или {characters} знаков. Сократите число ссылок.',
  ],
  tooManyColumns: [
    'A table may have at most {limit} further columns.',
    'В таблице может быть не больше {limit} дополнительных столбцов.',
  ],
  columnTaken: ['The table already has a column “{name}”.', 'В таблице уже есть столбец «{name}».'],
  columnName: [
    'A column’s name is typed in references, so it cannot hold brackets or the signs : | ~ = ^.',
    'Название столбца пишется в ссылках, поэтому в нём не может быть скобок и знаков : | ~ = ^.',
  ],
  noColumn: ['The table has no column “{name}”.', 'В таблице нет столбца «{name}».'],
  tableDie: [
    'A table’s roll may have at most {limit} different totals.',
    'У броска таблицы может быть не больше {limit} разных сумм.',
  ],
  emptyTable: [
    'The table “{name}” has no row to give. Add one, or restore a used one.',
    'В таблице «{name}» нет подходящих строк. Добавьте строку или верните использованную.',
  ],
}

export const describeCells = (cells: Cell[] = []): string[] =>
  cells.map(({ column, text }) => sentence(`${column}: ${text}`))

export function describeThrows(translator: Translator, rolls: Roll[]): string | false {
  const rolled = ({ notation, total }: Roll) =>
    `${translator.dice(notation)} = ${translator.number(total)}`
  return rolls.length > 0 && `(${rolls.map(rolled).join('; ')})`
}

export function tableTellers(translator: Translator): Tellers<keyof TableEntries> {
  return {
    tableRolled: (e) => [
      sentence(`${e.table}: ${e.text}`),
      ...describeCells(e.cells),
      describeThrows(translator, e.rolls),
    ],
  }
}

import type { tableApi, TableError, TableEntries } from '@api/world/table'
import type { Roll } from '@rules/dice/roll'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const tableSteps: Steps<typeof tableApi> = {
  'table.create': ['New table', 'Новая таблица'],
  'table.edit': ['Table change', 'Правка таблицы'],
  'table.remove': ['Table deletion', 'Удаление таблицы'],
  'table.addRow': ['New table row', 'Новая строка таблицы'],
  'table.editRow': ['Table row change', 'Правка строки таблицы'],
  'table.removeRow': ['Table row deletion', 'Удаление строки таблицы'],
  'table.roll': ['Roll on a table', 'Бросок по таблице'],
}

export const tableErrors: Phrasebook<TableError> = {
  tableLoop: ['A table cannot lead back to itself.', 'Таблица не может вести обратно в себя.'],
  tableDie: [
    'A table’s roll may have at most {limit} different totals.',
    'У броска таблицы может быть не больше {limit} разных сумм.',
  ],
  emptyTable: [
    'The table “{name}” has no row to give. Add one, or restore a used one.',
    'В таблице «{name}» нет подходящих строк. Добавьте строку или верните использованную.',
  ],
}

export function tableTellers(translator: Translator): Tellers<keyof TableEntries> {
  const rolled = ({ notation, total }: Roll) =>
    `${translator.dice(notation)} = ${translator.number(total)}`
  const dice = (rolls: (string | null)[]) =>
    rolls.some(Boolean) && `(${rolls.filter(Boolean).join('; ')})`
  return {
    tableRolled: (e) => [sentence(`${e.table}: ${e.text}`), dice(e.rolls.map(rolled))],
  }
}

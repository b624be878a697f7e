import { texts } from '@renderer/i18n'
import { prefixed } from '@wording/base/phrase'
import { WARE_COLUMNS, WARE_KIND_NAMES } from '@wording/play/catalogue'

export const t = texts({
  ...WARE_COLUMNS,
  ...prefixed('kind', WARE_KIND_NAMES),
  title: ['Catalogue', 'Каталог'],
  all: ['All', 'Всё'],
  newWare: ['New entry', 'Новая запись'],
  search: ['Search the catalogue', 'Поиск по каталогу'],
  import: ['From a spreadsheet', 'Из CSV или Excel'],
  fromSheets: ['From the heroes’ sheets', 'С листов героев'],
  copied: [
    '{n, plural, =0 {The catalogue has all that the sheets have.} one {# entry added.} other {# entries added.}}',
    '{n, plural, =0 {Всё, что есть на листах, уже в каталоге.} one {Добавлена # запись.} many {Добавлено # записей.} other {Добавлены # записи.}}',
  ],
  emptyTitle: ['The catalogue is empty', 'Каталог пуст'],
  emptyText: [
    'It holds each item, spell and technique once, for shops, teachers, loot and sheets. Take them from the sheets, or from a spreadsheet with the columns Name, Kind, Price, Figures and Description.',
    'В нём каждый предмет, заклинание и приём записаны один раз — для лавок, учителей, добычи и листов. Возьмите их с листов или из таблицы со столбцами «Название», «Вид», «Цена», «Показатели» и «Описание».',
  ],
  nothing: ['Nothing like that in the catalogue.', 'В каталоге такого нет.'],
  more: ['{n} more: narrow the search.', 'Ещё {n}: уточните запрос.'],
  fee: ['Teacher’s fee', 'Плата учителю'],
  byLevel: ['by level', 'по уровню'],
  levels: ['levels {from}–{to}', 'уровни {from}–{to}'],
  onSheet: ['On a sheet', 'На листе'],
  pick: ['From the catalogue', 'Из каталога'],
  cataloguePrice: ['Price in the catalogue', 'Цена в каталоге'],
  put: ['Put in the catalogue', 'Внести в каталог'],
  renew: ['Update the catalogue', 'Обновить в каталоге'],
  isPut: ['“{name}” is in the catalogue as it is here.', '«{name}»: каталог обновлён по листу.'],
})

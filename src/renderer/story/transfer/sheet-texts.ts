import { texts } from '@renderer/i18n'

export const t = texts({
  view: ['Show', 'Показать'],
  'view.lines': ['Line by line', 'По строкам'],
  'view.text': ['Whole text', 'Весь текст'],
  'view.sheet': ['The sheet', 'Готовый лист'],
  'view.changes': ['What changes', 'Что изменится'],
  text: ['The sheet’s text', 'Текст листа'],
  line: ['Line {n}', 'Строка {n}'],
  kindOf: ['What line {n} is', 'Чем считать строку {n}'],
  'column.text': ['As written', 'Как написано'],
  'column.kind': ['Read as', 'Прочитано как'],
  'column.became': ['On the sheet', 'В листе'],
  readAgain: ['Undo my choice', 'Отменить мой выбор'],
  'became.note': ['to the secret notes', 'в тайные заметки'],
  'became.description': ['of “{name}”', 'для «{name}»'],
  allRead: ['Every line is understood.', 'Все строки разобраны.'],
  toCheck: ['Only the lines to check: {n}', 'Только строки, которые стоит проверить: {n}'],
  moreLines: [
    'Lines not shown: {n}. They are read too, and can be changed under “Whole text”.',
    'Не показано строк: {n}. Они тоже прочитаны; изменить их можно в разделе «Весь текст».',
  ],
})

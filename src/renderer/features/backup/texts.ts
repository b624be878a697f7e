import { texts } from '../../i18n'

export const t = texts({
  backups: ['Backups and copies', 'Резервные копии'],
  hint: [
    'Stavka backs up by itself. A backup opens as a new file, so nothing is overwritten.',
    'Ставка делает копии сама. Копия открывается как новый файл, поэтому ничего не перезаписывается.',
  ],
  rescueHint: [
    'The file is left as it is. A backup of it can be opened as a new file.',
    'Файл оставлен как есть. Его резервную копию можно открыть как новый файл.',
  ],
  noBackups: ['There is none yet.', 'Копий пока нет.'],
  contents: ['What it holds', 'Что в ней'],
  counts: [
    'Chronicle entries: {entries}. Notes: {notes}. {megabytes} MB.',
    'Записей в хронике: {entries}. Заметок: {notes}. {megabytes} МБ.',
  ],
  unreadable: [
    'Its contents cannot be shown. It is checked before it opens.',
    'Содержимое показать не удаётся. Перед открытием копия будет проверена.',
  ],
  restore: ['Open this backup', 'Открыть эту копию'],
  backUp: ['Back up now', 'Сделать копию сейчас'],
  chooseFolder: ['Keep backups elsewhere…', 'Хранить в другой папке…'],
  beside: ['Keep them beside the campaign', 'Хранить рядом с кампанией'],
  saveCopy: ['Save a copy…', 'Сохранить копию…'],
  withHistory: [
    'With its undo history, which holds all that was deleted',
    'С историей отмен, где хранится всё удалённое',
  ],
  saved: ['Saved: {file}', 'Сохранено: {file}'],
  failed: ['A backup failed', 'Сбой резервной копии'],
  'reason.timed': ['automatic', 'по времени'],
  'reason.asked': ['by hand', 'вручную'],
  'reason.import': ['before an import', 'перед импортом'],
  'reason.retcon': ['before a retcon', 'перед правкой прошлого'],
  'reason.upgrade': ['before an upgrade', 'перед обновлением'],
})

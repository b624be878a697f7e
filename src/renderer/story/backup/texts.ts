import { texts } from '@renderer/i18n'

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
  'mishap.changed': ['The campaign’s file has changed', 'Файл кампании подменён'],
  'mishap.gone': ['The campaign’s file is gone', 'Файл кампании пропал'],
  'mishap.kept': [
    'The version in this window is safe in a new file, which stays whatever you choose:',
    'Версия из этого окна сохранена в новый файл. Он останется при любом выборе:',
  ],
  'mishap.behind': [
    'It lacks the latest changes, which could not be copied. The disk may be full.',
    'В нём нет последних изменений: их не удалось скопировать. Возможно, на диске нет места.',
  ],
  'mishap.notKept': [
    'The version in this window could not be kept; the disk may be full. Its backups are untouched.',
    'Сохранить версию из этого окна не удалось: возможно, на диске нет места. Резервные копии целы.',
  ],
  'mishap.goOn': ['Go on in the new file', 'Продолжить в новом файле'],
  'mishap.reopen': ['Open the other version', 'Открыть другую версию'],
  'mishap.find': ['Find the file…', 'Найти файл…'],
  'reason.timed': ['automatic', 'по времени'],
  'reason.asked': ['by hand', 'вручную'],
  'reason.import': ['before an import', 'перед импортом'],
  'reason.retcon': ['before a retcon', 'перед правкой прошлого'],
  'reason.upgrade': ['before an upgrade', 'перед обновлением'],
})

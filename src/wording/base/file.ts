import type { FileError } from '@api/base/file'
import type { Phrasebook } from './phrase'

export const fileErrors: Phrasebook<FileError> = {
  noCampaign: ['No campaign is open.', 'Кампания не открыта.'],
  fileExists: [
    '{file} already exists, and Stavka never overwrites a file.',
    'Файл {file} уже есть, а Ставка не перезаписывает файлы.',
  ],
  fileMissing: [
    '{file} was not found. It may have been moved or renamed.',
    'Файл {file} не найден. Возможно, его переместили или переименовали.',
  ],
  fileForeign: ['{file} is not a Stavka campaign.', 'Файл {file} — не кампания Ставки.'],
  fileNewer: [
    '{file} was saved by a newer Stavka. Update the application to open it.',
    'Файл {file} сохранён более новой Ставкой. Обновите приложение, чтобы его открыть.',
  ],
  fileDamaged: ['{file} is damaged and cannot be read.', 'Файл {file} повреждён и не читается.'],
  fileDenied: [
    '{file} cannot be written. Check the permissions of the file and its folder.',
    'Не удаётся записать {file}. Проверьте права на файл и его папку.',
  ],
  fileBusy: [
    'Another program is holding {file}. Try again in a moment.',
    'Файл {file} занят другой программой. Повторите чуть позже.',
  ],
  fileChanged: [
    'Another program has changed the campaign meanwhile, so this edit is not saved.',
    'Другая программа тем временем изменила кампанию, поэтому правка не сохранена.',
  ],
  fileOverwritten: [
    'Another program has written a different version over {file}. Stavka will not write to it until it is opened again.',
    'Другая программа записала поверх файла {file} другую версию. Ставка не будет в него писать, пока вы не откроете его заново.',
  ],
  fileReplaced: [
    'Another file has taken the place of {file}. Stavka will not write to it until it is opened again.',
    'На месте файла {file} теперь другой файл. Ставка не будет в него писать, пока вы не откроете его заново.',
  ],
  fileGone: [
    '{file} was moved, renamed or deleted while it was open.',
    'Файл {file} переместили, переименовали или удалили, пока он был открыт.',
  ],
  diskFull: [
    'The disk is full, so nothing was changed. Free some space and try again.',
    'На диске нет места, ничего не изменено. Освободите место и повторите.',
  ],
  backupFailed: [
    'No backup could be written to {folder}. Check that it can be reached and has room.',
    'Не удалось записать резервную копию в {folder}. Проверьте, доступна ли папка и есть ли место.',
  ],
}

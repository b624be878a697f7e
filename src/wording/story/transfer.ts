import type { transferApi, TransferError } from '@api/story/transfer'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const transferSteps: Steps<typeof transferApi> = {
  'transfer.import': ['Import', 'Импорт'],
}

export const transferErrors: Phrasebook<TransferError> = {
  exportGarbled: [
    'The letters in {file} were garbled as it was saved, as by “>” in PowerShell. Export it again with --out FILE.',
    'Буквы в файле {file} исказились при сохранении: так делает «>» в PowerShell. Повторите экспорт с --out ФАЙЛ.',
  ],
  parcelTooLarge: [
    'These things come to more than {limit} MB, which is more than an import takes. Choose fewer maps at a time.',
    'Выбранное занимает больше {limit} МБ, а это предел для импорта. Выберите меньше карт за раз.',
  ],
  'import.empty': ['{file} holds nothing to import.', '{file}: импортировать нечего.'],
  'import.unknown': [
    '{file} is not in a format that Stavka reads.',
    '{file}: Ставка не знает такого формата.',
  ],
  'import.unreadable': [
    '{file} cannot be read. Check that it is there, and its permissions.',
    'Не удаётся прочитать {file}. Проверьте, на месте ли файл, и права на него.',
  ],
  'import.oldWorkbook': [
    '{file} is an old or password-protected Office file. Save it as xlsx or CSV.',
    '{file} — старый или защищённый паролем файл Office. Сохраните его как xlsx или CSV.',
  ],
  'import.campaignFile': [
    '{file} is a whole campaign. Open it, and use Export to copy its tables, foes or maps.',
    '{file} — целая кампания. Откройте её и перенесите таблицы, врагов или карты через «Экспорт».',
  ],
  'import.tilesetAlone': [
    '{file} is a tileset or a template. Choose it together with its map.',
    '{file} — набор тайлов или шаблон. Выберите его вместе с картой.',
  ],
  'import.damaged': [
    '{file} is damaged or cut short. Save it again from the program that made it.',
    'Файл {file} повреждён или обрезан. Сохраните его заново в исходной программе.',
  ],
  'import.badText': [
    '{file}, line {line}: the text mixes two encodings. Save the file as UTF-8.',
    '{file}, строка {line}: в тексте смешаны две кодировки. Сохраните файл в UTF-8.',
  ],
  'import.zeroByte': [
    '{file}, line {line}: there is a zero byte in the text. Delete it, or save the file again.',
    '{file}, строка {line}: в тексте нулевой байт. Удалите его или сохраните файл заново.',
  ],
  'import.resultsApart': [
    '{file} is part of a Foundry table that keeps each result in a file of its own. Choose the whole folder.',
    '{file} — часть таблицы Foundry, у которой каждый результат лежит в отдельном файле. Выберите всю папку.',
  ],
  'import.tooManyMerged': [
    'The merged cells of {file} cover more than {limit} cells. Unmerge them, or save it as CSV.',
    '{file}: объединённые ячейки занимают больше {limit} ячеек. Разъедините их или сохраните файл как CSV.',
  ],
  'import.noHex': [
    '“{name}” is keyed to hex {hex}, which the map does not have.',
    '«{name}» относится к гексу {hex}, которого нет на карте.',
  ],
  'import.noNames': ['No row of {file} has a name.', '{file}: ни в одной строке нет названия.'],
  'import.badJson': [
    '{file}, line {line}: this is not valid JSON. Mend it, or save the file again.',
    '{file}, строка {line}: ошибка в JSON. Исправьте её или сохраните файл заново.',
  ],
  'import.openQuote': [
    '{file}, row {line}: a quoted cell is never closed. Add or remove the quotation mark.',
    '{file}, строка {line}: кавычка в ячейке не закрыта. Добавьте её или уберите.',
  ],
  'import.tooLarge': [
    '{file} is larger than {limit} MB, which is the limit.',
    'Файл {file} больше предела в {limit} МБ.',
  ],
  'import.unpacksTooLarge': [
    '{file} unpacks to more than {limit} MB, which is the limit.',
    'Файл {file} после распаковки больше предела в {limit} МБ.',
  ],
  'import.tooDeep': [
    '{file} is nested more than {limit} levels deep, which is the limit.',
    '{file}: слишком глубокая вложенность. Предел: {limit}.',
  ],
  'import.tooManyRows': [
    '{file} has more than {limit} rows, which is the limit.',
    '{file}: слишком много строк. Предел: {limit}.',
  ],
  'import.tooManyColumns': [
    '{file} has more than {limit} columns, which is the limit.',
    '{file}: слишком много столбцов. Предел: {limit}.',
  ],
  'import.tooManyFiles': [
    'At most {limit} files can be imported at once.',
    'Слишком много файлов за один раз. Предел: {limit}.',
  ],
  'import.notHex': [
    '{file} is not a hex map ({kind}). Only hex maps can be imported.',
    '{file} — не гексовая карта ({kind}). Импортируются только гексовые.',
  ],
  'import.mapTooLarge': [
    '{file} is {cols} × {rows} hexes. A map has at most {limit} a side.',
    '{file}: карта {cols} × {rows}. Предел стороны: {limit}.',
  ],
  'import.date': [
    '{file}, row {line}: “{text}” is a date, which a spreadsheet has made out of a range. Format the column as text, and type the range again.',
    '{file}, строка {line}: «{text}» — дата, в которую электронная таблица превратила диапазон. Задайте столбцу текстовый формат и введите диапазон заново.',
  ],
  'import.noHeader': [
    '{file} has no header row that names its columns, such as Name, HP or Mass.',
    '{file}: нет строки с названиями столбцов, например «Имя», «ОЗ» или «Масса».',
  ],
  'import.badValue': [
    '“{name}” has a value that cannot be taken: {field}. {problem}',
    '«{name}»: недопустимое значение поля {field}. {problem}',
  ],
  'import.otherGame': ['“{name}” belongs to another game.', '«{name}» относится к другой игре.'],
  'import.campaignAlone': [
    '{file} is a whole campaign, and is imported by itself.',
    '{file} — целая кампания; она импортируется отдельно от других файлов.',
  ],
  'import.campaignInUse': [
    '{file} is not empty. A whole campaign is imported into a new file.',
    'Кампания {file} не пуста. Целая кампания импортируется в новый файл.',
  ],
  'import.folderInUse': [
    '{file} is not empty. Choose a new or empty folder.',
    'Папка {file} не пуста. Выберите новую или пустую.',
  ],
  'import.cancelled': ['It was cancelled.', 'Отменено.'],
}

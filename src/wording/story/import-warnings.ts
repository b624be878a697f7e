import type { Failure } from '@api/base/errors'
import { describeFailure } from '@wording/base/failures'
import type { Params, Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import { SHEET_DOUBTS } from './sheet-lines'

const WARNINGS = {
  gap: [
    '“{name}”: no row covers {spans}. Such a total is rolled again.',
    '«{name}»: нет строки для {spans}. Такой результат перебрасывается.',
  ],
  overlap: [
    '“{name}”: several rows cover {spans}. Only the first of them comes up.',
    '«{name}»: на {spans} приходится несколько строк. Выпадет только первая.',
  ],
  beyondDie: [
    '“{name}”: {die} cannot roll {spans}.',
    '«{name}»: на {die} не может выпасть {spans}.',
  ],
  dieGuessed: [
    '“{name}” names no die, so {die} is a guess. Check it.',
    '«{name}»: кость не указана, предположительно {die}. Проверьте.',
  ],
  dieUnread: [
    '“{name}”: the roll “{text}” is not understood, so it is taken from the ranges.',
    '«{name}»: бросок «{text}» не разобран и подобран по диапазонам.',
  ],
  aroundThread: [
    '{n, plural, one {# line} other {# lines}} above the first post or below the last: left out.',
    'Строк до первого поста и после последнего: {n}. Они пропущены.',
  ],
  noAuthor: ['Post {n} has no author’s name above it.', 'Над постом {n} нет имени автора.'],
  rollsFolded: [
    'Post {n} lacks some rolls. Press “Показать все броски” on the forum, and copy it again.',
    'В посте {n} не все броски. Нажмите на форуме «Показать все броски» и скопируйте снова.',
  ],
  rollUnread: ['This roll is not understood: {text}', 'Бросок не разобран: {text}'],
  rowUnread: [
    'Row {line} is left out, as its number is not understood: {text}',
    'Строка {line} пропущена, её число не разобрано: {text}',
  ],
  totalRow: ['Row {line} is a total, and is left out.', 'Строка {line} — итоговая, она пропущена.'],
  strayCells: [
    'Row {line} has more cells than the table has columns. Left out: {text}',
    'В строке {line} больше ячеек, чем столбцов. Пропущено: {text}',
  ],
  columnLeftOut: [
    '“{name}”: the column of numbers “{text}” is left out.',
    '«{name}»: столбец чисел «{text}» пропущен.',
  ],
  notRandom: [
    'Row {line}: this table has no ranges, and is left out.',
    'Строка {line}: в таблице нет диапазонов, она пропущена.',
  ],
  firstRowAsHeader: [
    'There are no ranges, so the rows are equally likely. The first is taken for a header: {text}',
    'Диапазонов нет, строки равновероятны. Первая принята за заголовок: {text}',
  ],
  linkOutside: [
    '“{name}” leads to the table “{text}”, which is not among these files. Unless the campaign has it, the link stays as text.',
    '«{name}» ведёт к таблице «{text}», которой нет среди файлов. Если её нет и в кампании, ссылка останется текстом.',
  ],
  linkLoop: [
    '“{name}” leads back to itself. That link stays as text.',
    '«{name}» ведёт к самой себе. Эта ссылка останется текстом.',
  ],
  tilesetMissing: [
    'The tileset {name} is not among these files, so its tiles go by number. Add it to have them named.',
    'Набора тайлов {name} нет среди файлов, поэтому у тайлов только номера. Добавьте его, чтобы появились названия.',
  ],
  layerLeftOut: [
    'The layer “{name}” is hidden or a picture, and is left out.',
    'Слой «{name}» скрыт или является картинкой и пропущен.',
  ],
  covered: [
    'Hexes with several tiles take the top one: {n}.',
    'Гексов с несколькими тайлами: {n}. Взят верхний.',
  ],
  offMap: [
    '“{name}” lies far outside the map, and is left out.',
    '«{name}» лежит далеко за краем карты и пропускается.',
  ],
  otherLevel: [
    'Things on another zoom level are left out: {n}.',
    'Пропущено объектов другого масштаба: {n}.',
  ],
  drawings: [
    'Drawings that are neither road nor river are left out: {n}.',
    'Пропущено рисунков, не являющихся дорогой или рекой: {n}.',
  ],
  hexData: ['Elevation, ice and resources are not kept.', 'Высоты, лёд и ресурсы не переносятся.'],
  secretHexes: [
    'Hexes for the GM only start under fog: {n}.',
    'Гексов только для мастера: {n}. Они будут в тумане.',
  ],
  pathAsNote: [
    '“{name}” is neither road nor river, so it is kept as a note on its hexes.',
    '«{name}» — не дорога и не река, поэтому сохраняется заметкой на своих гексах.',
  ],
  notFetched: ['{name} is referred to, and is not fetched.', 'Упомянутый {name} не загружается.'],
  lineSkipped: ['Line {line} is not understood: {text}', 'Строка {line} не разобрана: {text}'],
  lineKept: [
    'Not understood, and kept as a note: {text}',
    'Не разобрано и сохранено в заметке: {text}',
  ],
  ...SHEET_DOUBTS,
  notOnSheet: ['The sheet does not give: {text}.', 'В листе не указано: {text}.'],
  abilityKind: [
    '“{name}” may be a spell or a technique, and is taken for a technique.',
    '«{name}» может быть заклинанием или приёмом; принято за приём.',
  ],
  itemType: [
    '“{name}”: the type “{text}” is unknown, and stays in the characteristic.',
    '«{name}»: тип «{text}» незнаком и оставлен в характеристике.',
  ],
  cellKept: [
    'Row {line}, “{name}”: “{text}” is not understood, and is kept as a note.',
    'Строка {line}, «{name}»: значение «{text}» не разобрано и сохранено в заметке.',
  ],
  nameless: [
    'Row {line} has no name, and is left out: {text}',
    'В строке {line} нет названия, она пропущена: {text}',
  ],
  tableAsText: [
    'A table in a note becomes lines of text.',
    'Таблица в заметке станет строками текста.',
  ],
  maybeSecret: [
    'It is not clear what is meant for the players, so the text is made secret from “{text}…”. Check it before you share it.',
    'Неясно, что предназначено игрокам, поэтому текст сделан тайным начиная с «{text}…». Проверьте его, прежде чем открывать.',
  ],
  secretInLog: [
    'Paragraphs with private or secret text stay secret even if you open the log. The first: {text}…',
    'Абзацы с личным или тайным текстом останутся тайными, даже если открыть журнал. Первый из них: {text}…',
  ],
  noteOutside: [
    'Links lead to notes that are not among these files. Unless the campaign has them, they stay as text, which a shared note does not show to the players: {text}',
    'Ссылки ведут к заметкам, которых нет среди файлов. Если их нет и в кампании, они останутся текстом, а в открытой заметке игроки их не увидят: {text}',
  ],
  cutShort: [
    'A text is cut to {limit} characters: {text}…',
    'Текст обрезан до предела в знаках ({limit}): {text}…',
  ],
  otherGame: [
    '“{name}” belongs to another game, and is left out.',
    '«{name}» относится к другой игре и пропускается.',
  ],
} as const satisfies Phrasebook

export type WarningCode = keyof typeof WARNINGS

/** Something that the GM should know before importing, or a file that is left out. */
export type Warning = { file: string; code: WarningCode; params: Params } | { failure: Failure }

export function describeWarning(
  translator: Translator,
  warning: Warning,
  namesFile = false,
): string {
  if ('failure' in warning) return describeFailure(translator, warning.failure)
  const text = translator.say(WARNINGS[warning.code], warning.params)
  return namesFile && warning.file ? `${warning.file}: ${text}` : text
}

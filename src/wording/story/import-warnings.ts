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
  threadAlone: [
    'Players’ posts among these files are left out. Bring them in by themselves.',
    'Посты игроков среди этих файлов пропущены. Перетащите их отдельно.',
  ],
  mayBeTwo: [
    'Post {n} holds a date with no name above it. Another post may begin there.',
    'В посте {n} есть дата без имени над ней. Возможно, там начинается другой пост.',
  ],
  noAuthor: ['Post {n} has no author’s name above it.', 'Над постом {n} нет имени автора.'],
  rollsFolded: [
    'Post {n} lacks some rolls. Unfold their list on the forum, and copy it again.',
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
    'Row {line}: this table or list has no ranges, and is not made a random table.',
    'Строка {line}: здесь нет диапазонов, и случайная таблица из этого не получится.',
  ],
  firstRowAsHeader: [
    'There are no ranges, so the rows are equally likely. The first is taken for a header: {text}',
    'Диапазонов нет, строки равновероятны. Первая принята за заголовок: {text}',
  ],
  evenList: [
    'No ranges or weights were found, so this is taken for a plain list, with every line as likely as any other.',
    'Ни диапазонов, ни весов не найдено, поэтому текст принят за простой список: все строки равновероятны.',
  ],
  numbersAsRolls: [
    '“{name}” names no die. Its numbers are taken for the faces of one, though they may only count the lines.',
    '«{name}»: кость не указана. Номера приняты за её грани, хотя это может быть просто нумерация.',
  ],
  columnsApart: [
    '“{name}”: each of the columns {text} is made a table. They may instead describe one row.',
    '«{name}»: каждый из столбцов ({text}) стал таблицей. Возможно, они описывают одну строку.',
  ],
  columnsTogether: [
    '“{name}”: the columns {text} are taken to describe one row. They may instead be a table each.',
    '«{name}»: столбцы ({text}) приняты за описание одной строки. Возможно, каждый из них — отдельная таблица.',
  ],
  columnsBeyond: [
    '“{name}”: a table has at most {limit} further columns. Left out: {text}',
    '«{name}»: дополнительных столбцов может быть не больше {limit}. Пропущено: {text}',
  ],
  takenForFoes: [
    'There is no header, so the rows are taken for foes, named by the first column. The other cells go to their notes.',
    'Заголовка нет, поэтому строки приняты за врагов с именами из первого столбца. Остальные ячейки попадут в их заметки.',
  ],
  takenForWeights: [
    'There is no header, so the numbers are taken for weights.',
    'Заголовка нет, поэтому числа приняты за веса.',
  ],
  takenForProse: [
    'This reads as running text, and not as a list, so it is taken for a note.',
    'Это похоже на связный текст, а не на список, поэтому он принят за заметку.',
  ],
  takenForKey: [
    'The lines begin with what look like the labels of hexes, so this is taken for a hex key.',
    'Строки начинаются с чего-то похожего на номера гексов, поэтому текст принят за ключ к карте.',
  ],
  takenForLog: [
    'This is prose that names no sessions. It is taken for an old log.',
    'Это связный текст без названий сессий. Он принят за старый журнал.',
  ],
  takenForNote: [
    'Its lists and tables show no way to roll them, so the page is taken for a note.',
    'По спискам и таблицам не видно, как по ним бросать, поэтому страница принята за заметку.',
  ],
  fileSkipped: [
    'It is not clear what this file holds, so it is skipped. Import it by itself to say how to read it.',
    'Неясно, что в этом файле, и он пропущен. Импортируйте его отдельно, чтобы указать, как его читать.',
  ],
  linesLeftOut: [
    'Lines that belong to nothing that was read are left out: {n}. The first: {text}',
    'Пропущено строк, не относящихся ни к чему из прочитанного: {n}. Первая: {text}',
  ],
  commentLeftOut: [
    'Comments are left out. The first: {text}…',
    'Комментарии пропущены. Первый из них: {text}…',
  ],
  emptyRows: ['“{name}”: the row for {spans} is empty.', '«{name}»: строка для {spans} пуста.'],
  codeKept: [
    'Part of this line is the generator’s code, and stays as text: {text}',
    'Часть строки — код генератора, он останется текстом: {text}',
  ],
  resultsMissing: [
    '“{name}” keeps each result in a file of its own. Not among these files: {n}.',
    '«{name}» хранит каждый результат в отдельном файле. Не хватает файлов: {n}.',
  ],
  hexUnread: [
    'Row {line} is left out, as its hex is not understood: {text}',
    'Строка {line} пропущена, её гекс не разобран: {text}',
  ],
  hexOffMap: [
    '“{name}” is left out, as the map has no hex {hex}.',
    '«{name}» пропускается: на карте нет гекса {hex}.',
  ],
  mapMade: [
    'The campaign has no map yet, so a blank one is made to hold the key.',
    'В кампании ещё нет карты, поэтому для ключа создаётся пустая.',
  ],
  placeHeld: [
    '“{name}” is in hex {hex} already, and stays as it is.',
    '«{name}» уже есть в гексе {hex} и останется как есть.',
  ],
  templateMissing: [
    'The template {name} is not among these files, so its objects go by its name. Add it to have them described.',
    'Шаблона {name} нет среди файлов, поэтому его объекты названы по имени файла. Добавьте его, чтобы появились описания.',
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
  pricedItems: [
    'These go to the party’s baggage. They have prices, so perhaps they are for the catalogue.',
    'Эти предметы попадут в обоз партии. У них есть цены — возможно, им место в каталоге.',
  ],
  cellKept: [
    'Row {line}, “{name}”: “{text}” is not understood, and is kept as a note.',
    'Строка {line}, «{name}»: значение «{text}» не разобрано и сохранено в заметке.',
  ],
  nameless: [
    'Row {line} has no name, and is left out: {text}',
    'В строке {line} нет названия, она пропущена: {text}',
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
  const { code, params } = warning
  // A reader knows no language, so it names a score in both: `Strength / Сила`.
  const inOne = (names: string) =>
    names.replace(/([^,/ ][^,/]*) \/ ([^,]+)/g, translator.language === 'en' ? '$1' : '$2')
  const namesScores = code === 'notOnSheet' || code === 'elementDiffers'
  const text = translator.say(
    WARNINGS[code],
    namesScores ? { ...params, text: inOne(String(params.text)) } : params,
  )
  return namesFile && warning.file ? `${warning.file}: ${text}` : text
}

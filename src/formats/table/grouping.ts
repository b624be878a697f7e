import { MAX_COLUMNS } from '@api/world/table'
import { sum } from '@rules/arithmetic'
import { keyOf } from '@rules/tables/table'
import { guessTerrain } from '../map/guessing'
import { excerptOf, type ReadTable, type Report } from '../reading'
import { simplify } from '../text/words'
import { cellOf, type Grid, type Line } from './grid'
import { readSpan } from './spans'

const wordsOf = (english: string, russian: string) =>
  new RegExp(`(?<!\\p{L})(?:(?:${english})s?(?!\\p{L})|${russian})`, 'u')

/** What a row is. */
const SUBJECT = wordsOf(
  'result|encounter|event|name|monster|creature|foe|enemy|item|hazard|spell|outcome|npc|text|entry',
  'результат|встреч|событи|назван|имя|монстр|существ|враг|противник|предмет|заклинани|исход|текст',
)

/** What is said of it. */
const DETAIL = wordsOf(
  'number|no|num|qty|quantity|count|amount|appearing|note|comment|description|desc|detail|effect|damage|dmg|cost|price|value|weight|page|source|book|hp|hd|ac|cr|br|xp|dc|save|duration|range|distance|activity|behaviou?r|reaction|morale|reward|treasure|loot|rarity|type|tag|size|meaning|example|modifier|special|danger|threat|level|difficulty|summary|stat',
  'числ|количеств|кол-во|заметк|примечани|коммент|описани|подробн|детал|эффект|урон|цена|стоимост|вес(?!\\p{L})|стр(?!\\p{L})|источник|оз(?!\\p{L})|бр(?!\\p{L})|опыт|сложност|длительн|дистанц|заняти|поведени|реакци|наград|сокровищ|добыч|редкост|тип|метк|размер|значени|пример|модификатор|особ|опасност|уровень',
)

/** When, where or for whom the table is rolled. */
const CIRCUMSTANCE = wordsOf(
  'spring|summer|autumn|fall|winter|day|daytime|night|nighttime|morning|evening|dawn|dusk|male|female|men|women|city|town|village|urban|road|river|dungeon|cave|underground|arctic|ruin|wilderness|easy|hard|(?:level|tier|lvl) ?\\d+',
  'весн|лет[оа]|осен|зим|день|днем|ноч|утр|вечер|мужск|женск|город|деревн|дорог|тракт|рек[аи]|подземел|пещер|руин|уровень ?\\d',
)

const isCircumstance = (header: string) =>
  CIRCUMSTANCE.test(header) ||
  readSpan(header) !== undefined ||
  (header.split(' ').length < 3 &&
    !SUBJECT.test(header) &&
    !DETAIL.test(header) &&
    guessTerrain(header) !== undefined)

const FIGURE = /^[-+–\d\s.,/×xdкд%]+\p{L}{0,4}\.?$/iu
/** A column whose cells are this many times longer than another's explains it. */
const WORDIER = 2.5

/** A column of results, with the columns that describe its rows. */
export interface Group {
  result: number
  details: number[]
}

/**
 * Columns that are alternatives, such as terrains, make a table each, and any others describe the
 * row. Where neither the headers nor the cells tell which they are, that is said.
 */
function groupsOf(
  { name, columns: asked }: Grid,
  header: Line | undefined,
  body: Line[],
  columns: number[],
  report: Report,
): Group[] {
  // Our own export leaves the column of results unheaded, whatever the others are called.
  const [first, ...further] = columns
  if (asked === 'together' && first !== undefined && header && !cellOf(header, first)) {
    return [{ result: first, details: further }]
  }

  const all = columns.map((column) => {
    const cells = body.map((line) => cellOf(line, column)).filter(Boolean)
    const words = simplify(cellOf(header, column))
    const isFigures = cells.every(
      (cell) => cell.length < 20 && /\d/.test(cell) && FIGURE.test(cell),
    )
    const isChoice = isCircumstance(words)
    return {
      column,
      words,
      cells,
      isFigures,
      isChoice,
      isDetail: !isChoice && (isFigures || DETAIL.test(words)),
      length: sum(cells.map(({ length }) => length)) / Math.max(1, cells.length),
    }
  })
  const plain = all.filter(({ isDetail }) => !isDetail)
  const main =
    plain.find(({ words }) => SUBJECT.test(words)) ??
    all.find(({ isFigures }) => !isFigures) ??
    all[0]
  if (!main) return []

  const together = [
    { result: main.column, details: columns.filter((each) => each !== main.column) },
  ]
  function apart(results: typeof all): Group[] {
    const groups = results.map(({ column }): Group => ({ result: column, details: [] }))
    const others = all.filter((each) => !results.includes(each))
    const areShared = others.every(({ column }) => column > (groups.at(-1)?.result ?? 0))
    for (const { column } of others) {
      const owner = groups.findLast(({ result }) => result < column)
      for (const group of areShared || !owner ? groups : [owner]) group.details.push(column)
    }
    return groups
  }

  if (asked) return asked === 'apart' ? apart(all) : together
  if (plain.length < 2) return together
  const known = new Set(plain[0]?.cells)
  const sharesResults = plain.slice(1).every(({ cells }) => cells.some((cell) => known.has(cell)))
  const choices = plain.filter(({ isChoice }) => isChoice)
  const isOneHeader = main.words !== '' && plain.every(({ words }) => words === main.words)
  if (choices.length >= Math.max(2, plain.length / 2) || sharesResults || isOneHeader)
    return apart(plain)

  const isUneven = plain.some(
    ({ length, cells }) => length > main.length * WORDIER || cells.length < main.cells.length / 2,
  )
  const isSubject = ({ words }: typeof main) => SUBJECT.test(words)
  if (isUneven || plain.length < all.length) return together
  const isTogether = isSubject(main) && !plain.every(isSubject)
  const text = plain
    .map(({ column }) => cellOf(header, column) || column + 1)
    .join(', ')
    .slice(0, 200)
  report.warn(isTogether ? 'columnsTogether' : 'columnsApart', { name: name || report.stem, text })
  return isTogether ? together : apart(plain)
}

/** The names of a group's further columns: each its own, and fit to be written in brackets. */
export function columnsOf(
  { result, details }: Group,
  header: Line | undefined,
): Pick<ReadTable, 'header' | 'columns'> {
  const taken = new Set<string>()
  const columns = details.map((column) => {
    const name = cellOf(header, column)
      .replace(/[[\]{}|~=^:\s]+/g, ' ')
      .trim()
    const own = name && !taken.has(keyOf(name)) ? name : `${name} ${column + 1}`.trim()
    taken.add(keyOf(own))
    return own
  })
  return {
    ...(cellOf(header, result) && { header: cellOf(header, result) }),
    ...(columns.length > 0 && { columns }),
  }
}

export function groupColumns(
  grid: Grid,
  header: Line | undefined,
  body: Line[],
  columns: number[],
  report: Report,
): Group[] {
  return groupsOf(grid, header, body, columns, report).map(({ result, details }) => {
    const text = excerptOf(
      details.slice(MAX_COLUMNS).map((column) => cellOf(header, column) || `${column + 1}`),
    )
    if (text) report.warn('columnsBeyond', { name: grid.name, limit: MAX_COLUMNS, text })
    return { result, details: details.slice(0, MAX_COLUMNS) }
  })
}

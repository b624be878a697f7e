import { isBlank, keysOf, simplify } from '../../text/words'
import { isRule, type Line } from '../lines'
import { readMoney } from '../money'
import { readHeading } from '../sections'

/** What a table lists, by its first column. Each key is also the heading that its header becomes. */
const SUBJECTS = {
  Stats:
    'характеристик[аи]|параметры?|атрибуты?|статы?|элементы?|стихи[яи]|attributes?|stats?|elements?',
  Skills: 'навыки?|умени[ея]|skills?',
  Spells: 'заклинани[ея]|spells?',
  Techniques: 'приемы?|техник[аи]|techniques?',
  Styles: 'стил[ьи]|styles?',
  Perks: 'перки?|perks?',
  Weapons: 'оружие|weapons?',
  Gear: 'предметы?|вещ[ьи]|инвентарь|снаряжение|items?|gear|inventory',
  /** The heading above says what. */
  Other: 'название|наименование|name',
}
const COLUMNS = {
  level: 'ур|уровень|ранг|значение|знач|lvl|level|rank|value',
  count: 'кол-во|количество|кол|шт|штук|qty|count|quantity',
  owner: 'навык|школа|элемент|стихия|skill|school|element',
  techniques: 'приемы|техники|techniques',
  type: 'тип|вид|type|kind',
  power: 'характеристика|урон|characteristic|damage',
  durability: 'прочность|прочн|durability',
  mass: 'масса|вес|mass|weight',
  /** It is worked out again. */
  derived: 'пул|кубы|кубов|бросок|pool|roll',
  words:
    'описание|эффект|примечани[ея]|заметки|свойства|бонус|где|место|ментальная|физическая|мент|физ|description|effect|notes?|mental|physical',
}
type Subject = keyof typeof SUBJECTS
type Column = keyof typeof COLUMNS

const keyIn = <Key extends string>(words: Record<Key, string>, cell: string) =>
  keysOf(words).find((key) => new RegExp(`^(?:${words[key]})$`).test(simplify(cell)))

interface Table {
  subject: Subject
  /** One for each cell, the name's included. */
  columns: (Column | 'name')[]
}

function readHeader({ cells, text }: Line): Table | undefined {
  const [first = '', ...others] = cells
  const subject = others.length > 0 && !/\d/.test(text) && keyIn(SUBJECTS, first)
  const columns = subject ? others.map((cell) => keyIn(COLUMNS, cell)) : []
  return subject && columns.some(Boolean)
    ? { subject, columns: ['name', ...columns.map((column) => column ?? 'words')] }
    : undefined
}

function rowAsLine({ subject, columns }: Table, cells: string[]): string {
  const all = (...wanted: string[]) =>
    cells.filter((cell, at) => wanted.includes(columns[at] ?? 'words') && !isBlank(cell))
  const one = (wanted: string) => all(wanted)[0]
  const labelled = (column: Column) => all(column).map((cell) => `${column} ${cell}`)
  const aside = (pieces: string[]) => (pieces.length > 0 ? ` (${pieces.join(', ')})` : '')
  const [name, count] = [one('name') ?? '', one('count')]
  const counted = count && count !== '1' ? ` ×${count.replace(/^[×xх] ?/i, '')}` : ''
  const isRecord = (['type', 'power', 'durability', 'mass'] as const).every((each) =>
    columns.includes(each),
  )
  if (isRecord) {
    const fields = ['type', 'power', 'durability', 'mass'].map((each) => one(each) ?? '-')
    const power = [one('power'), ...all('words')].filter(Boolean).join(', ') || '-'
    return [name + counted, ...fields.with(1, power)].join(' / ')
  }
  if (subject === 'Gear' || subject === 'Weapons' || columns.includes('count')) {
    const details = all('type', 'power', 'owner', 'words', 'techniques')
    const figures = [...labelled('level'), ...labelled('durability'), ...labelled('mass')]
    return name + counted + aside([...details, ...figures])
  }
  const words = [
    ...all('power', 'words'),
    ...all('techniques').map((cell) => `techniques: ${cell}`),
  ]
  const head = [name + aside(all('type', 'owner')), ...all('level')].join(' ')
  return words.length > 0 ? `${head} – ${words.join(', ')}` : head
}

/** A header becomes a heading, and each row a line as a player would write it. */
export function withoutTables(lines: Line[]): Line[] {
  let table: Table | undefined
  return lines.map((line) => {
    const { cells, text } = line
    const header = readHeader(line)
    if (header) table = header
    if (header) return { ...line, text: header.subject }
    if (isRule(text)) return line
    const isRow = cells.length > 1 && !readMoney(text) && readHeading(text)?.section !== 'money'
    if (!isRow) table = undefined
    return table && table.subject !== 'Stats' ? { ...line, text: rowAsLine(table, cells) } : line
  })
}

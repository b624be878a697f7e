import type { SheetItem } from '@api/gekokujo/packed-sheet'
import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { part } from '@api/kaminohikari/sheet'
import { FIGHT_STATS } from '@rules/gekokujo/fighter'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { RECORD_COLUMNS } from '@wording/story/file-words'
import { readAttack } from '../gekokujo/attacks'
import { itemOf } from '../gekokujo/item'
import { readMass, statNamed } from '../gekokujo/terms'
import { excerptOf, type Contents, type Report } from '../reading'
import { isRollHeader } from '../table/columns'
import { cellOf, type Line } from '../table/grid'
import { isBlank, keysOf, lexicon, readWhole } from '../text/words'

export type RecordKind = 'foes' | 'items'

const SYNONYMS: Partial<Record<keyof typeof RECORD_COLUMNS, string[]>> = {
  name: [
    'название',
    'наименование',
    'foe',
    'monster',
    'creature',
    'enemy',
    'item',
    'враг',
    'монстр',
    'существо',
    'противник',
    'предмет',
  ],
  tags: ['теги', 'тэги'],
  rating: ['battle rating', 'rating', 'cr', 'боевой рейтинг', 'рейтинг'],
  level: ['lvl', 'ур'],
  attacks: ['attack', 'атака', 'weapons'],
  toHit: ['attack bonus', 'бонус атаки'],
  damage: ['dmg'],
  notes: ['note', 'description', 'описание', 'заметка', 'примечание', 'примечания'],
  type: ['kind', 'вид'],
  mass: ['weight', 'вес'],
  quantity: ['qty', 'count', 'кол-во', 'шт'],
}

const plainNamed = lexicon(keysOf(RECORD_COLUMNS), (key) => [
  RECORD_COLUMNS[key],
  ...(SYNONYMS[key] ?? []),
])
const elementNamed = lexicon(ELEMENTS, (element) => [KAMINOHIKARI_WORDS[`source.${element}`]])

function columnNamed(header: string) {
  const words = header.replace(/\(.*\)|,.*/, '')
  return (
    plainNamed(words) ??
    elementNamed(words) ??
    FIGHT_STATS.find((stat) => stat === statNamed(words))
  )
}
type Column = NonNullable<ReturnType<typeof columnNamed>>

const HEADER_WITHIN = 10

const headerAt = (lines: Line[]) =>
  lines
    .slice(0, HEADER_WITHIN)
    .findIndex(
      ({ cells }) =>
        cells.some((cell) => columnNamed(cell) === 'name') && cells.filter(columnNamed).length > 1,
    )

export function recordKindOf(lines: Line[]): RecordKind | undefined {
  const cells = lines[headerAt(lines)]?.cells ?? []
  const has = (...columns: Column[]) =>
    cells.some((cell) => columns.some((column) => column === columnNamed(cell)))
  if (cells.some(isRollHeader)) return undefined
  if (has('maxHp', 'evasion', 'attacks', ...ELEMENTS)) return 'foes'
  // A name and a weight alone are a table's.
  if (
    has('durability', 'characteristic') ||
    (has('mass') && (has('type', 'quantity') || cells.some((cell) => /^(mass|масса)/i.test(cell))))
  )
    return 'items'
  return has('rating') ? 'foes' : undefined
}

/** One row. Whatever is not taken from it is left for its notes. */
class Fields {
  private readonly taken = new Set<number>()
  private readonly columns: (Column | undefined)[]

  constructor(
    private readonly header: Line,
    private readonly line: Line,
    private readonly report: Report,
  ) {
    this.columns = header.cells.map(columnNamed)
  }

  text(column: Column): string {
    this.taken.add(this.columns.indexOf(column))
    return cellOf(this.line, this.columns.indexOf(column))
  }

  read<Value>(column: Column, reader: (text: string) => Value | undefined): Value | undefined {
    const [index, text] = [this.columns.indexOf(column), this.text(column)]
    const value = isBlank(text) ? undefined : reader(text)
    if (value === undefined && !isBlank(text)) {
      this.taken.delete(index)
      this.report.warn('cellKept', {
        line: this.line.number,
        name: cellOf(this.header, index),
        text: excerptOf([text]),
      })
    }
    return value
  }

  whole(column: Column, least = 0): number | undefined {
    return this.read(column, (text) =>
      (readWhole(text) ?? -1) >= least ? readWhole(text) : undefined,
    )
  }

  /** To be asked last. */
  notes(): string {
    const own = this.text('notes')
    const others = this.line.cells.flatMap((cell, index) =>
      cell && !this.taken.has(index)
        ? [cellOf(this.header, index), cell].filter(Boolean).join(': ')
        : [],
    )
    return [own, ...others].filter(Boolean).join('\n')
  }
}

const defined = <Values extends object>(values: Values) =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>

function movesOf(fields: Fields) {
  const toHit = fields.read('toHit', readWhole)
  const damage = fields.read('damage', (text) => (readAttack(text)?.dice ? text : undefined))
  const beside = [toHit === undefined ? '' : `${toHit < 0 ? '' : '+'}${toHit}`, damage ?? ''].join(
    ' ',
  )
  const listed = fields.read('attacks', (text) => {
    const moves = text
      .split(/[;\n]/)
      .map((each) => readAttack(`${each.trim().replace(/^\d+$/, '+$&')} ${beside}`))
    return moves.every((each) => each !== undefined) ? moves : undefined
  })
  return (listed ?? [readAttack(beside) ?? []].flat()).map((move) => ({
    ...move,
    name: move.name || move.dice || '—',
  }))
}

function foeOf(name: string, fields: Fields): Contents['foes'][number] {
  const tags = [fields.text('tags'), fields.text('type')]
    .flatMap((text) => text.split(/[,;]/))
    .map((tag) => tag.trim())
    .filter(Boolean)
  const own = { name, tags, rating: fields.whole('rating', 1) ?? null }
  const elements = defined(
    Object.fromEntries(ELEMENTS.map((element) => [element, fields.whole(element)])),
  )
  const moves = movesOf(fields)
  if (Object.keys(elements).length > 0) {
    const parts = moves.flatMap(
      (move) =>
        part.safeParse({
          kind: 'weapon',
          name: move.name,
          die: Number(/d(\d+)/.exec(move.dice)?.[1] ?? 6),
        }).data ?? [],
    )
    const sheet: CharacterSheet = { game: 'kaminohikari', name, note: '', elements, parts }
    return { ...own, sheet, notes: { secret: fields.notes() } }
  }
  const stats = defined(Object.fromEntries(FIGHT_STATS.map((stat) => [stat, fields.whole(stat)])))
  const block = { ...defined({ level: fields.whole('level') }), stats, moves }
  const hasBlock = Object.keys(stats).length + moves.length > 0 || 'level' in block
  return { ...own, ...(hasBlock && { block }), notes: { secret: fields.notes() } }
}

function itemFrom(name: string, fields: Fields, report: Report): SheetItem {
  const characteristic = [fields.text('damage'), fields.text('characteristic')]
    .filter((text) => !isBlank(text))
    .join(', ')
  const figures = {
    durability: fields.whole('durability'),
    mass: fields.read('mass', readMass),
    quantity: fields.whole('quantity', 1),
    level: fields.whole('level'),
  }
  return {
    ...itemOf(name, fields.text('type'), characteristic, report),
    ...defined(figures),
    description: fields.notes(),
  }
}

/** Foes or items, a row each, under a header in either language. */
export function readRecords(lines: Line[], kind: RecordKind, report: Report): Partial<Contents> {
  const top = headerAt(lines)
  const header = lines[top] ?? report.refuse('noHeader')
  const rows = lines.slice(top + 1).flatMap((line) => {
    const fields = new Fields(header, line, report)
    const name = fields.text('name').replace(/\s+/g, ' ')
    if (!name) report.warn('nameless', { line: line.number, text: excerptOf(line.cells) })
    return name && line.cells.join() !== header.cells.join() ? { name, fields } : []
  })
  if (rows.length === 0 && lines.length > top + 1) report.refuse('noNames')
  return kind === 'foes'
    ? { foes: rows.map(({ name, fields }) => foeOf(name, fields)) }
    : { items: rows.map(({ name, fields }) => itemFrom(name, fields, report)) }
}

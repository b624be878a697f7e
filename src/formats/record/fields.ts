import { RECORD_COLUMNS } from '@wording/story/file-words'
import { excerptOf, type Report } from '../reading'
import { cellOf, type Line } from '../table/grid'
import { isBlank, keysOf, lexicon, readWhole } from '../text/words'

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
  rating: [
    'battle rating',
    'rating',
    'cr',
    'challenge',
    'challenge rating',
    'боевой рейтинг',
    'рейтинг',
    'danger',
    'опасность',
  ],
  level: ['lvl', 'lv', 'ур'],
  attacks: ['attack', 'atk', 'att', 'атака', 'weapons'],
  toHit: ['attack bonus', 'бонус атаки'],
  damage: ['dmg'],
  notes: ['note', 'description', 'описание', 'заметка', 'примечание', 'примечания'],
  type: ['kind', 'вид'],
  mass: ['weight', 'вес'],
  quantity: ['qty', 'count', 'кол-во', 'шт'],
}

export const plainColumnNamed = lexicon(keysOf(RECORD_COLUMNS), (key) => [
  RECORD_COLUMNS[key],
  ...(SYNONYMS[key] ?? []),
])

/** One row. Whatever is not taken from it is left for its notes. */
export class Fields {
  private readonly taken = new Set<number>()

  constructor(
    private readonly header: Line,
    /** What each of the header's cells names. */
    private readonly columns: (string | undefined)[],
    private readonly line: Line,
    private readonly report: Report,
  ) {}

  text(column: string): string {
    this.taken.add(this.columns.indexOf(column))
    return cellOf(this.line, this.columns.indexOf(column))
  }

  read<Value>(column: string, reader: (text: string) => Value | undefined): Value | undefined {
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

  whole(column: string, least = 0): number | undefined {
    const [, first, bracketed] = /^([\d ]{1,9}?) ?(?:\[(\d+)\]|\()/.exec(this.text(column)) ?? []
    const value = this.read(column, (text) => {
      // `9 (2d8)` explains its number, and `7 [12]` has an older game's armour before ours.
      const number = readWhole(bracketed ?? first ?? text)
      return (number ?? -1) >= least ? number : undefined
    })
    if (first) this.taken.delete(this.columns.indexOf(column))
    return value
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

export const defined = <Values extends object>(values: Values) =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>

import { LANGUAGES, type Language } from '@api/base/fields'
import type { PackedInput } from '@api/story/parcel'
import { makeFind } from '@rules/stocking/treasure'
import {
  ATTITUDES,
  BLANKS,
  COLUMNS,
  readAttitude,
  readBlank,
  readSign,
  SIGNS,
  type Column,
} from '@rules/stocking/vocabulary'
import { LibraryError, within } from './halves'
import { BETWEEN_CELLS, COLUMN_KEYS, type WrittenRow, type WrittenTable } from './written'

type PackedRow = NonNullable<PackedInput<'tables'>['rows']>[number]

/** A table's key where it stands in a reference, or after a tilde. */
const KEY_IN_TEXT = /(?<=\[[\^=]{0,2}|~)[a-z][a-z\d-]{2,}(?=[\]:~}])/g
const BLANK = /<([^<>]*)>/g
const TICK = '✓'

function found<Thing>(thing: Thing | undefined, kind: string, key: string): Thing {
  if (thing === undefined) throw new LibraryError(`no ${kind} “${key}”`)
  return thing
}

/** Turns keys into what a GM would have typed: the names of tables, of factions and of prizes. */
export class TablePacker {
  private readonly half: 0 | 1
  private readonly keyedRows: Map<string | undefined, WrittenRow>

  constructor(
    private readonly tables: Map<string, WrittenTable>,
    private readonly foeKeys: Set<string>,
    language: Language,
  ) {
    this.half = language === LANGUAGES[0] ? 0 : 1
    const rows = [...tables.values()].flatMap((table) => table.rows)
    this.keyedRows = new Map(rows.map((row) => [row.key, row]))
  }

  pack(key: string, table: WrittenTable): PackedInput<'tables'> {
    const used = COLUMN_KEYS.filter((column) => table.rows.some((row) => column in row))
    return {
      key,
      name: table.name,
      die: null,
      purpose: table.for ?? null,
      makes: table.makes ?? null,
      columns: [...table.columns, ...used.map((column) => COLUMNS[column][this.half])],
      rows: table.rows.map((row, index) =>
        within(`row ${index + 1}`, () => this.packRow(row, table.columns, used)),
      ),
    }
  }

  private packRow(row: WrittenRow, forms: string[], columns: Column[]): PackedRow {
    const [own = '', ...inForms] = forms.length > 0 ? row.text.split(BETWEEN_CELLS) : [row.text]
    if (inForms.length > forms.length) throw new LibraryError('more cells than columns')
    const written = [
      own,
      ...forms.map((_, index) => inForms[index] ?? ''),
      ...columns.map((column) => this.cellOf(row, column)),
    ]
    const [text = '', ...cells] = written.map((each) => this.asTyped(each))
    const keys = new Set(written.flatMap((each) => each.match(KEY_IN_TEXT) ?? []))
    for (const { key } of row.foes) if (!this.foeKeys.has(key)) found(undefined, 'foe', key)
    if (row.roll) this.nameOf(row.roll)
    return {
      text,
      cells,
      links: [...keys].map((key) => ({ key, name: this.nameOf(key) })),
      nested: row.roll ?? null,
      kind: row.foes.length > 0 || row.rating ? 'fight' : 'other',
      foes: row.foes,
      rating: row.rating ?? null,
      weight: row.weight,
      once: row.once,
      terrainIds: row.on,
      hours: row.hours ? { from: row.hours.from, to: row.hours.to ?? 24 } : null,
      minRating: row.danger?.from ?? null,
      maxRating: row.danger?.to ?? null,
    }
  }

  private cellOf(row: WrittenRow, column: Column): string {
    const cell = row[column] === true ? TICK : String(row[column] ?? '')
    if (!cell) return ''
    switch (column) {
      case 'sign':
        return SIGNS[found(readSign(cell), column, cell)][this.half]
      case 'attitude':
        return ATTITUDES[found(readAttitude(cell), column, cell)][this.half]
      case 'faction':
        return String(found(this.keyedRows.get(cell)?.name, column, cell))
      case 'rooms':
        return `[${cell}]`
      case 'treasure':
        return /^[a-z\d-]+$/.test(cell) ? this.prizeOf(cell) : cell
      default:
        return cell
    }
  }

  private prizeOf(key: string): string {
    const { text: name, figures = '', about = '' } = found(this.keyedRows.get(key), 'prize', key)
    return makeFind({ name, figures: String(figures), about: String(about) })
  }

  private asTyped(text: string): string {
    return text
      .replace(KEY_IN_TEXT, (key) => this.nameOf(key))
      .replace(BLANK, (_, word: string) => {
        const blank = found(readBlank(word), 'blank', word)
        return `<${BLANKS[blank][this.half]}>`
      })
  }

  private nameOf(key: string): string {
    return found(this.tables.get(key), 'table', key).name
  }
}

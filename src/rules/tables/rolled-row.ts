import { die, type Expression } from '../dice/expression'
import { replaceDice } from '../dice/inline'
import {
  capitalised,
  continued,
  formFor,
  formForCount,
  lastNumber,
  pendingNumber,
  readGender,
  type Gender,
} from './grammar'
import { findIn } from './links'
import { partsOf, type Part, type Reference } from './markup'
import { DRAW_LIMITS, DrawTooLargeError, type Picker } from './picking'
import { indexOfColumn, type Row, type Table } from './table'

/** What the sentence around a row asks of it. */
export interface Asked {
  column?: string | undefined
  gender?: Gender | undefined
  /** The last number before it. */
  count?: number | undefined
  /** Words it as one of its kind, whatever numbers it has. */
  single?: boolean | undefined
}

/** A row's fields are its text, and then its cells. */
const TEXT = 0

/**
 * A row that has come up. Each of its dice and references is rolled when it is first needed, and
 * then stays, so the row can be worded again in another case or number.
 */
export class RolledRow {
  /** The rows that its references have brought, by their keys. */
  private readonly referred = new Map<string, RolledRow | undefined>()
  private readonly thrown = new Map<Part, string>()
  private readonly worded = new Map<string, string>()
  private readonly subjects = new Map<number, Gender | undefined>()
  private readonly keys = new Map<Reference, string>()
  private readonly fields: Part[][]
  private readonly diceThrown: number[] = []
  /** How the row above first asked for it, and the number that stood right before it there. */
  place: { gender: Gender | undefined; count: number | undefined } | undefined

  constructor(
    private readonly picker: Picker,
    readonly table: Table,
    readonly row: Row,
    private readonly key: string,
  ) {
    picker.take(row)
    this.fields = [row.text, ...row.cells].map((text) => partsOf(text, findIn(row.links)))
    // A key names the table and not the place in the sentence, so it outlives an edit of the row.
    const mentions = new Map<string, number>()
    for (const part of this.fields.flat()) {
      if (part.kind !== 'reference') continue
      const nth = part.same ? 1 : (mentions.get(part.tableId) ?? 0) + 1
      if (!part.same) mentions.set(part.tableId, nth)
      this.keys.set(part, nth > 1 ? `${part.tableId}/roll${nth}` : part.tableId)
    }
  }

  static from(picker: Picker, tableId: string, key: string): RolledRow | undefined {
    const table = picker.shelf.table(tableId)
    const row = table && picker.pick(table, key)
    return row && new RolledRow(picker, table, row, key)
  }

  get nested(): RolledRow | undefined {
    return this.row.nestedId ? this.rollOn(this.row.nestedId, 'nested') : undefined
  }

  /** It, and all the rows that have come up under it so far. */
  get family(): RolledRow[] {
    return [this, ...this.referred.values().flatMap((each) => each?.family ?? [])]
  }

  genderIn(column?: string): Gender | undefined {
    return this.subjectOf(this.fieldFor(column), column) ?? this.nested?.genderIn(column)
  }

  /** Its text, or the cell that is asked for, and then what its next table says. */
  words(asked: Asked = {}): string {
    const own = this.ownWords(asked)
    const next = this.nested?.words({ ...asked, count: lastNumber(own) ?? asked.count })
    return [own, next].filter(Boolean).join(/[\p{L}\d]$/u.test(own) ? ': ' : ' ')
  }

  ownWords(asked: Asked = {}): string {
    const field = this.fieldFor(asked.column)
    return this.word(field, field === TEXT ? asked : { ...asked, column: undefined })
  }

  cell(index: number, asked: Asked = {}): string {
    return this.word(index + 1, { ...asked, column: undefined })
  }

  private fieldFor(column: string | undefined): number {
    const field = column ? indexOfColumn(this.table.columns, column) + 1 : TEXT
    return this.fields[field]?.length ? field : TEXT
  }

  private rollOn(tableId: string, key: string): RolledRow | undefined {
    if (!this.referred.has(key)) {
      this.referred.set(key, RolledRow.from(this.picker, tableId, `${this.key}/${key}`))
    }
    return this.referred.get(key)
  }

  private rowOf(reference: Reference): RolledRow | undefined {
    return this.rollOn(reference.tableId, this.keys.get(reference) ?? reference.tableId)
  }

  /** A field's own mark; or else the gender of the row's text, or of its first noun that has one. */
  private subjectOf(field: number, column?: string): Gender | undefined {
    if (this.subjects.has(field)) return this.subjects.get(field)
    const parts = this.fields[field] ?? []
    let gender = parts.find((part) => part.kind === 'gender')?.gender
    if (field !== TEXT) gender ??= this.subjectOf(TEXT)
    for (const part of parts) {
      if (part.kind === 'reference') gender ??= this.rowOf(part)?.genderIn(part.column ?? column)
    }
    this.subjects.set(field, gender)
    return gender
  }

  private genderNamed(follows: string): Gender | undefined {
    const tableId = findIn(this.row.links)(follows)
    return tableId ? this.rollOn(tableId, tableId)?.genderIn() : readGender(follows)
  }

  private word(field: number, asked: Asked): string {
    const key = JSON.stringify([field, asked.column, asked.gender, asked.count, asked.single])
    const known = this.worded.get(key)
    if (known !== undefined) return known

    let text = ''
    for (const part of this.fields[field] ?? []) {
      const words = this.wordPart(part, field, text, asked)
      if (part.kind === 'gender') text = text.trimEnd()
      text = ['reference', 'choice'].includes(part.kind) ? continued(text, words) : text + words
      if (text.length > DRAW_LIMITS.characters) throw new DrawTooLargeError()
    }
    this.worded.set(key, text.trim())
    return text.trim()
  }

  private wordPart(part: Part, field: number, before: string, asked: Asked): string {
    const genderFor = (follows: string | undefined) =>
      (follows ? this.genderNamed(follows) : undefined) ??
      this.subjectOf(field, asked.column) ??
      asked.gender
    const count = () => (asked.single ? 1 : (lastNumber(before) ?? asked.count))
    switch (part.kind) {
      case 'words':
      case 'choice':
        return this.throwFor(part, field)
      case 'gender':
        return ''
      case 'forms':
        return formFor(part.forms, genderFor(part.follows))
      case 'counted':
        return formForCount(part.forms, count())
      case 'cell': {
        // Only the text quotes cells, so that none can quote itself.
        const index = field === TEXT ? indexOfColumn(this.table.columns, part.column) : -1
        return index < 0 ? part.source : this.cell(index, { ...asked, count: count() })
      }
      case 'reference': {
        const [rolled, gender] = [this.rowOf(part), genderFor(part.follows)]
        if (!rolled) return ''
        rolled.place ??= { gender, count: pendingNumber(before) }
        const column = part.column ?? asked.column
        const words = rolled.words({ ...asked, column, gender, count: count() })
        return part.capital ? capitalised(words) : words
      }
    }
  }

  private throwFor(part: Part, field: number): string {
    const known = this.thrown.get(part)
    if (known !== undefined) return known
    const subject = field === TEXT ? this.row.text : (this.row.cells[field - 1] ?? '')
    const roll = (dice: Expression) => {
      const nth = (this.diceThrown[field] = (this.diceThrown[field] ?? 0) + 1)
      const key = `${this.key}/${field === TEXT ? '' : `cell${field}/`}dice${nth}`
      return this.picker.roll(key, dice, { purpose: 'rowDice', subject })
    }
    const written =
      part.kind === 'choice' ? part.options[roll(die(part.options.length)) - 1] : part.source
    const words = replaceDice(written ?? '', (dice) => String(roll(dice)))
    this.thrown.set(part, words)
    return words
  }
}

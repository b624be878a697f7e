import { isNotation } from '../dice/parse'
import type { Drawn } from '../tables/draw'
import { firstNumber, type Gender } from '../tables/grammar'
import { findIn } from '../tables/links'
import { partsOf } from '../tables/markup'
import type { Row, Table } from '../tables/table'
import { DRAFT_LIMITS, type Check } from './draft'
import { readColumn, type Column } from './vocabulary'

/** A cell of these that is one reference names a table, which the stocker rolls as it needs. */
const POINTERS: Column[] = ['rooms', 'treasure']

const MOST_DIFFICULTY = 999

export const clipped = (text: string, limit: number = DRAFT_LIMITS.name): string =>
  text.length > limit ? `${text.slice(0, limit - 1).toWellFormed()}…` : text

/** A row that may be drawn, with its cells as they are typed. */
export class Slot {
  constructor(
    readonly table: Table,
    readonly row: Row,
  ) {}

  typed(column: Column): string {
    const index = this.table.columns.findIndex((name) => readColumn(name) === column)
    return this.row.cells[index]?.trim() ?? ''
  }

  get isFight(): boolean {
    return this.row.foes.length > 0 || this.row.rating !== null
  }

  /** Its name is rolled, so that it gives another thing each time. */
  get isPattern(): boolean {
    return this.partsOf(this.typed('name') || this.row.text).some(
      ({ kind }) => kind === 'reference',
    )
  }

  tableIn(column: Column): string | undefined {
    const [first, ...rest] = this.partsOf(this.typed(column))
    return first?.kind === 'reference' && !first.same && rest.length === 0
      ? first.tableId
      : undefined
  }

  genderIn(text: string): Gender | undefined {
    return this.partsOf(text).find((part) => part.kind === 'gender')?.gender
  }

  /** The row less the cells that are not to be rolled with it. */
  get drawable(): Row {
    const cells = this.row.cells.map((cell, index) => {
      const column = readColumn(this.table.columns[index] ?? '')
      return column && POINTERS.includes(column) && this.tableIn(column) ? '' : cell
    })
    return { ...this.row, cells }
  }

  private partsOf(text: string) {
    return partsOf(text, findIn(this.row.links)).filter(({ source }) => source.trim())
  }
}

/** A row that has been drawn. */
export class Card {
  constructor(
    readonly slot: Slot,
    readonly drawn: Drawn,
  ) {}

  get text(): string {
    return clipped(this.drawn.text, DRAFT_LIMITS.text)
  }

  cell(column: Column, limit: number = DRAFT_LIMITS.text): string {
    const found = this.drawn.cells.find((cell) => readColumn(cell.column) === column)
    return clipped(found?.text ?? '', limit)
  }

  name(column: Column): string {
    return this.cell(column, DRAFT_LIMITS.name)
  }

  number(column: Column, most: number): number | null {
    const number = firstNumber(this.cell(column))
    return number ? Math.min(number, most) : null
  }

  /** Dice as they were typed, to be rolled in play; or else the number that the cell came to. */
  dice(column: Column): string {
    const typed = this.slot.typed(column)
    const isKept = typed.length <= DRAFT_LIMITS.name && isNotation(typed)
    return isKept ? typed : String(this.number(column, 1_000_000) ?? '')
  }

  /** From a cell such as "Perception 15". */
  check(column: Column): Check {
    const skill = this.name(column).replace(/\d+/, '').trim()
    return { skill, difficulty: this.number(column, MOST_DIFFICULTY) ?? 1 }
  }
}

import { clamp } from '../arithmetic'
import { die, type Expression } from '../dice/expression'
import { parseDice } from '../dice/parse'
import type { Roll } from '../dice/roll'
import { covers, rangedByWeight, suits, totalWeight, type Circumstances } from '../travel/tables'
import type { Gender } from './grammar'
import { neededBy, type Shelf } from './shelf'
import type { Row, Table } from './table'

/** After so many totals that no row takes, one of the rows that suit is taken outright. */
const MOST_THROWS = 20
/** References multiply, so a few short tables could ask for millions of rows. */
export const DRAW_LIMITS = { rows: 2000, characters: 20_000 } as const

export class DrawTooLargeError extends Error {}

/** The key of a draw's first die. Those of all its other dice begin with it. */
export const FIRST_KEY = 'table'

export interface DieReason {
  purpose: 'table' | 'tableAgain' | 'nestedTable' | 'rowDice'
  subject: string
}

export interface DrawOptions {
  throwDice: (key: string, expression: Expression, reason: DieReason) => Roll
  /** Without them, conditions are not looked at. */
  circumstances?: Circumstances
  /** Is added to the first die. A total past either end of the table takes the row at that end. */
  modifier?: number
  /** Such rows come up only where no other suits. */
  avoids?: (row: Row) => boolean
  /** What the words follow in a row that has no gender of its own. */
  gender?: Gender
}

const plus = (left: Expression, modifier: number): Expression => ({
  kind: 'operation',
  operator: modifier < 0 ? '-' : '+',
  left,
  right: { kind: 'number', value: Math.abs(modifier) },
})

/** The dice of one draw, and the rows that they have brought. */
export class Picker {
  /** Those that decided something. A total that no row took is left out. */
  readonly rolls: Roll[] = []
  readonly rows: Row[] = []
  private readonly suited = new Map<string, Row[]>()

  constructor(
    readonly shelf: Shelf,
    private readonly options: DrawOptions,
  ) {}

  roll(key: string, expression: Expression, reason: DieReason): number {
    const roll = this.options.throwDice(key, expression, reason)
    this.rolls.push(roll)
    return roll.total
  }

  take(row: Row): void {
    if (this.rows.push(row) > DRAW_LIMITS.rows) throw new DrawTooLargeError()
  }

  /** The die and the faces are those that the editor shows; a row that does not suit is a reroll. */
  pick(table: Table, key: string): Row | undefined {
    const modifier = key === FIRST_KEY ? (this.options.modifier ?? 0) : 0
    const live = modifier ? this.shelf.presentRows(table.id) : this.shelf.liveRows(table.id)
    const suited = this.freshAmong(
      modifier ? live.filter((row) => this.canComeUp(row)) : this.suitedIn(table.id),
    )
    if (suited.length < (table.die === null ? 2 : 1)) return suited[0]

    const first = key === FIRST_KEY ? 'table' : 'nestedTable'
    const totalOf = (dice: Expression, time: number) =>
      this.roll(time > 1 ? `${key}/${time}` : key, dice, {
        purpose: time > 1 ? 'tableAgain' : first,
        subject: table.name,
      })
    const dice = table.die === null ? die(totalWeight(live)) : parseDice(table.die)
    const ends = modifier ? live.flatMap(({ range }) => (range ? [range.from, range.to] : [])) : []
    for (let time = 1; time <= MOST_THROWS; time++) {
      const total = modifier
        ? clamp(totalOf(plus(dice, modifier), time), Math.min(...ends), Math.max(...ends))
        : totalOf(dice, time)
      const row = suited.find((each) => covers(each, total))
      if (row) return row
      this.rolls.pop()
    }
    if (table.die !== null) return suited[0]
    const total = totalOf(die(totalWeight(suited)), MOST_THROWS + 1)
    return rangedByWeight(suited).find((row) => covers(row, total))
  }

  private freshAmong(suited: Row[]): Row[] {
    const taken = new Set(this.rows.map(({ id }) => id))
    const left = suited.filter(({ id, once }) => !(once && taken.has(id)))
    const fresh = left.filter((row) => !this.options.avoids?.(row))
    return fresh.length > 0 ? fresh : left
  }

  private suitedIn(tableId: string): Row[] {
    const suited =
      this.suited.get(tableId) ?? this.shelf.liveRows(tableId).filter((row) => this.canComeUp(row))
    this.suited.set(tableId, suited)
    return suited
  }

  private canComeUp(row: Row): boolean {
    const { circumstances } = this.options
    if (!circumstances) return true
    return suits(row, circumstances) && neededBy(row).every((id) => this.suitedIn(id).length > 0)
  }
}

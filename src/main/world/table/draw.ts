import { readDice, readOdds } from '@api/base/dice'
import { MAX_FOE_COUNT, type FoeCount } from '@api/world/event'
import type { Draw } from '@api/world/table'
import type { Context } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { eventRows, eventTables } from '@main/store/schema'
import { clamp } from '@rules/arithmetic'
import { die, type Expression } from '@rules/dice/expression'
import { replaceDice } from '@rules/dice/inline'
import type { Roll } from '@rules/dice/roll'
import {
  covers,
  isSpent,
  rangedByWeight,
  suits,
  totalWeight,
  type Circumstances,
} from '@rules/travel/tables'

type EventRow = Row<typeof eventRows>

/** After so many totals that no row takes, the first row that suits is taken. */
const MOST_THROWS = 20

export interface Drawn extends Draw {
  spentRowIds: string[]
  foes: FoeCount[]
}

/** Rolls on tables. Each roll has a name under `table`, from which the caller makes its key. */
export class Drawing {
  private readonly rolls: Roll[] = []
  private readonly spentRowIds: string[] = []

  constructor(
    private readonly context: Context,
    private readonly throwDice: (name: string, expression: Expression) => Roll,
    /** Without them, conditions are not looked at. */
    private readonly circumstances?: Circumstances,
  ) {}

  /** `undefined` if the table has no row to give. */
  fromTable(tableId: string, name = 'table'): Drawn | undefined {
    const row = this.pickRow(tableId, name)
    return row && this.fromRow(row, name)
  }

  fromRow(row: EventRow, name = 'table'): Drawn {
    if (row.once && !row.used) {
      this.context.rows.update(eventRows, row.id, { used: true })
      this.spentRowIds.push(row.id)
    }
    let count = 0
    const own = replaceDice(row.text, (dice) => String(this.roll(`${name}/dice${++count}`, dice)))
    const nested = row.nestedId ? this.fromTable(row.nestedId, `${name}/nested`) : undefined
    const text = [own, nested?.text].filter(Boolean).join(/[\p{L}\d]$/u.test(own) ? ': ' : ' ')
    const rolled = clamp(Number(/\d+/.exec(own)?.[0] ?? 1), 1, MAX_FOE_COUNT)
    const foes = [
      ...row.foes.map((each) => ({ ...each, count: each.count ?? rolled })),
      ...(nested?.foes ?? []),
    ]
    return {
      kind: (nested ?? row).kind,
      text,
      foes,
      rolls: this.rolls,
      spentRowIds: this.spentRowIds,
    }
  }

  private pickRow(tableId: string, name: string): EventRow | undefined {
    const { rows } = this.context
    const { circumstances } = this
    const { die: notation } = rows.get(eventTables, tableId)
    const open = rows
      .list(eventRows, { tableId })
      .filter((row) => !isSpent(row) && (!circumstances || suits(row, circumstances)))
    if (notation === null && open.length < 2) return open[0]

    const outcomes = notation === null ? [] : readOdds(notation).outcomes
    const [dice, ranged] =
      notation === null
        ? [die(totalWeight(open)), rangedByWeight(open)]
        : [readDice(notation), open.filter((row) => outcomes.some((o) => covers(row, o.total)))]
    for (let time = 1; time <= MOST_THROWS && ranged.length > 0; time++) {
      const total = this.roll(time > 1 ? `${name}/${time}` : name, dice)
      const row = ranged.find((each) => covers(each, total))
      if (row) return row
    }
    return ranged[0]
  }

  private roll(name: string, expression: Expression): number {
    const roll = this.throwDice(name, expression)
    this.rolls.push(roll)
    return roll.total
  }
}

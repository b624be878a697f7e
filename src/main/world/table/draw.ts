import { readDice, type RollPurpose } from '@api/base/dice'
import { MAX_FOE_COUNT, type FoeCount } from '@api/world/event'
import type { Draw } from '@api/world/table'
import type { View } from '@main/engine/context'
import { eventTables } from '@main/store/schema'
import { clamp } from '@rules/arithmetic'
import { die, type Expression } from '@rules/dice/expression'
import { replaceDice } from '@rules/dice/inline'
import type { Roll } from '@rules/dice/roll'
import {
  covers,
  rangedByWeight,
  suits,
  totalWeight,
  type Circumstances,
} from '@rules/travel/tables'
import { liveRowsOf, neededBy, type EventRow } from './live-rows'

/** After so many totals that no row takes, one of the rows that suit is taken outright. */
const MOST_THROWS = 20

export interface Drawn extends Draw {
  foes: FoeCount[]
}

export interface Reason {
  purpose: RollPurpose
  subject: string
}

export type Thrower = (name: string, expression: Expression, reason: Reason) => Roll

/** Rolls on tables. Each roll has a name under `table`, from which the caller makes its key. */
export class Drawing {
  private readonly rolls: Roll[] = []
  private readonly onceRowIds: string[] = []

  constructor(
    private readonly view: View,
    private readonly throwDice: Thrower,
    /** Without them, conditions are not looked at. */
    private readonly circumstances?: Circumstances,
  ) {}

  /** `undefined` if the table has no row to give. */
  fromTable(tableId: string, name = 'table'): Drawn | undefined {
    const row = this.pickRow(tableId, name)
    return row && this.fromRow(row, name)
  }

  fromRow(row: EventRow, name = 'table'): Drawn {
    if (row.once && !row.used) this.onceRowIds.push(row.id)
    const reason = { purpose: 'rowDice', subject: row.text } as const
    let count = 0
    const own = replaceDice(row.text, (dice) =>
      String(this.roll(`${name}/dice${++count}`, dice, reason)),
    )
    const nested = row.nestedId ? this.fromTable(row.nestedId, `${name}/nested`) : undefined
    const text = [own, nested?.text].filter(Boolean).join(/[\p{L}\d]$/u.test(own) ? ': ' : ' ')
    const rolled = clamp(Number(/\d+/.exec(own)?.[0] ?? 1), 1, MAX_FOE_COUNT)
    const foes = [
      ...row.foes.map((each) => ({ ...each, count: each.count ?? rolled })),
      ...(nested?.foes ?? []),
    ]
    const { rolls, onceRowIds } = this
    return { kind: (nested ?? row).kind, text, foes, rolls, onceRowIds }
  }

  /** The die and the faces are those that the editor shows; a row that does not suit is a reroll. */
  private pickRow(tableId: string, name: string): EventRow | undefined {
    const { name: subject, die: notation } = this.view.rows.get(eventTables, tableId)
    const live = liveRowsOf(this.view, tableId)
    const suited = live.filter((row) => this.canComeUp(row))
    if (suited.length < (notation === null ? 2 : 1)) return suited[0]

    const first = name === 'table' ? 'table' : 'nestedTable'
    const throwOn = (ranged: EventRow[], dice: Expression, time: number) => {
      const reason = { purpose: time > 1 ? 'tableAgain' : first, subject } as const
      const total = this.roll(time > 1 ? `${name}/${time}` : name, dice, reason)
      return ranged.find((row) => covers(row, total))
    }
    const dice = notation === null ? die(totalWeight(live)) : readDice(notation)
    for (let time = 1; time <= MOST_THROWS; time++) {
      const row = throwOn(suited, dice, time)
      if (row) return row
    }
    if (notation !== null) return suited[0]
    return throwOn(rangedByWeight(suited), die(totalWeight(suited)), MOST_THROWS + 1)
  }

  private canComeUp(row: EventRow): boolean {
    const [{ circumstances }, needed] = [this, neededBy(row)]
    if (!circumstances) return true
    if (!suits(row, circumstances)) return false
    return !needed || liveRowsOf(this.view, needed).some((each) => this.canComeUp(each))
  }

  private roll(name: string, expression: Expression, reason: Reason): number {
    const roll = this.throwDice(name, expression, reason)
    this.rolls.push(roll)
    return roll.total
  }
}

import { getTableName } from 'drizzle-orm'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Page, Row, Table, Where, Writer } from '@main/store/rows'
import { effects, groups, heroes, takings, type HolderTable } from '@main/store/schema'
import { afterTaking, isNothing, NO_STAKES, NOTHING_TAKEN, stillOwed } from '@rules/stakes'
import type { Stakes, Taken } from '@rules/stakes'

/** The game's own stakes in a row, with those that every game has. */
export function stakesOf(view: View, table: HolderTable, id: string): Stakes {
  const { rows, game } = view
  if (table === 'effects') {
    const effect = rows.find(effects, id)
    // A foe's token keeps all that befell it, on a board that nobody returns to.
    return effect && !effect.fightId ? { ...NO_STAKES, marks: { effect } } : NO_STAKES
  }
  if (table === 'groups')
    return { ...NO_STAKES, stocks: { headcount: rows.find(groups, id)?.headcount ?? 0 } }
  const own = game.stakes.of(view, id) ?? NO_STAKES
  const status = table === 'heroes' ? rows.find(heroes, id)?.status : undefined
  return status ? { ...own, marks: { ...own.marks, status } } : own
}

const idOf = (encounterId: string, holderId: string) => `${encounterId}/${holderId}`

/** What an encounter has taken from a hero or a thing, and nothing else has given back. */
export const takenBy = ({ rows }: View, encounterId: string, holderId: string): Taken =>
  rows.find(takings, idOf(encounterId, holderId))?.taken ?? NOTHING_TAKEN

type Account = Pick<Row<typeof takings>, 'encounterId' | 'holderTable' | 'holderId'>

export function noteTaken(context: Context, account: Account, taken: Taken): void {
  const { rows } = context
  const id = idOf(account.encounterId, account.holderId)
  const known = rows.find(takings, id)
  if (isNothing(taken)) return known && rows.remove(takings, id)
  if (known) rows.update(takings, id, { taken })
  else rows.insert(takings, { id, ...account, taken, at: nowOf(context) })
}

const HOLDERS = new Set<string>(['heroes', 'items', 'effects', 'groups'] satisfies HolderTable[])

/**
 * Every command writes through this. What it takes for an encounter is noted, and whatever it makes
 * good is struck from what the other encounters owe, so that no rule has to remember either.
 */
class Till implements Writer {
  encounterId: string | null = null
  private readonly rows: Writer

  constructor(private readonly context: Context) {
    this.rows = context.rows
  }

  find = <T extends Table>(table: T, id: string) => this.rows.find(table, id)
  get = <T extends Table>(table: T, id: string) => this.rows.get(table, id)
  count = <T extends Table>(table: T, where?: Where<T>) => this.rows.count(table, where)
  list = <T extends Table>(table: T, where?: Where<T>, page?: Page) =>
    this.rows.list(table, where, page)

  insert<T extends Table>(table: T, row: Row<T>): void {
    if (this.encounterId) this.watch(table, row.id, () => this.rows.insert(table, row))
    else this.rows.insert(table, row)
  }

  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void {
    this.watch(table, id, () => this.rows.update(table, id, changes))
  }

  remove(table: Table, id: string): void {
    this.watch(table, id, () => this.rows.remove(table, id))
  }

  private watch(table: Table, holderId: string, write: () => void): void {
    const { context, encounterId } = this
    const holderTable = getTableName(table) as HolderTable
    // Nothing makes a group's dead good, and a march writes to groups at every hex.
    if (!HOLDERS.has(holderTable) || (holderTable === 'groups' && !encounterId)) return write()
    const stakes = () => stakesOf(context, holderTable, holderId)
    const before = encounterId ? stakes() : NO_STAKES
    write()
    for (const other of this.rows.list(takings, { holderId })) {
      if (other.encounterId === encounterId) continue
      const owed = stillOwed(other.taken, stakes())
      if (JSON.stringify(owed) !== JSON.stringify(other.taken)) noteTaken(context, other, owed)
    }
    if (!encounterId) return
    const taken = afterTaking(takenBy(context, encounterId, holderId), before, stakes())
    noteTaken(context, { encounterId, holderTable, holderId }, taken)
  }
}

export const withTill = (context: Context): Context => ({ ...context, rows: new Till(context) })

/** From here on the command's changes are this encounter's doing, or nobody's. */
export function chargeTo({ rows }: View, encounterId: string | null): void {
  if (rows instanceof Till) rows.encounterId = encounterId
}

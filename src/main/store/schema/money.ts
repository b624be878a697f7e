import type { Cause } from '@api/play/money'
import { number, table, textColumn } from '../columns'

/** By the id of its hero. An empty purse has no row. */
export const purses = table('purses', {
  coins: number().notNull(),
})

/** An end with no id is the world outside. The names outlive the groups and heroes. */
export const ledger = table('ledger', {
  at: number().notNull(),
  fromId: textColumn(),
  fromName: textColumn(),
  toId: textColumn(),
  toName: textColumn(),
  amount: number().notNull(),
  cause: textColumn<Cause>().notNull(),
  note: textColumn().notNull(),
})

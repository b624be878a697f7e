import { z } from 'zod'
import { amount, changesOf, id, lootLine, shortText } from '@api/base/fields'

export const MAX_LOOT = 100

const parts = {
  xp: amount,
  coins: shortText,
  items: z.array(lootLine).max(MAX_LOOT),
  tableId: id.nullable(),
}

/** What a quest, a room or a prepared encounter promises. */
export const reward = z.strictObject({
  /** For each hero. */
  xp: parts.xp.default(0),
  /** A sum, or dice for one. */
  coins: parts.coins.default(''),
  items: parts.items.default([]),
  /** A table of treasure, which is rolled once. */
  tableId: parts.tableId.default(null),
})
export type Reward = z.output<typeof reward>

/** An edit names only its own part, so that it cannot undo one that is still on its way. */
export const rewardChanges = changesOf(parts)
export type RewardChanges = z.output<typeof rewardChanges>

export const NO_REWARD: Reward = { xp: 0, coins: '', items: [], tableId: null }

export const promisesAny = ({ xp, coins, items, tableId }: Reward): boolean =>
  Boolean(xp || coins || items.length || tableId)

/** A reward whose dice are thrown, in the terms of an encounter's end. */
export interface Prize {
  xp: number
  treasure: number
  loot: string[]
  /** The once-only rows of treasure in it, which are used up when it is paid. */
  onceRowIds: string[]
}

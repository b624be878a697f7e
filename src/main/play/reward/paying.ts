import { readDice } from '@api/base/dice'
import { LIMITS } from '@api/base/fields'
import { MAX_LOOT, NO_REWARD, type Prize, type Reward, type RewardChanges } from '@api/play/reward'
import type { Context, View } from '@main/engine/context'
import { eventTables, groups, heroes } from '@main/store/schema'
import { draw, type Thrower } from '@main/world/table/draw'
import { markRows } from '@main/world/table/shelf'
import { clamp, sum } from '@rules/arithmetic'
import { boundsOf } from '@rules/dice/bounds'
import { findOf, lineOf } from '@rules/stocking/treasure'
import type { Drawn } from '@rules/tables/draw'
import { changeStore, recordFor } from '../group/groups'
import { lootEntry } from './loot'

export function requireReward({ rows }: View, reward: RewardChanges | undefined): void {
  if (reward?.coins) readDice(reward.coins)
  if (reward?.tableId) rows.get(eventTables, reward.tableId)
}

export function changedReward(view: View, old: Reward | null, changes: RewardChanges): Reward {
  requireReward(view, changes)
  return Object.assign({}, old ?? NO_REWARD, changes)
}

function coinsOf(notation: string, subject: string, throwDice: Thrower): number {
  if (!notation) return 0
  const dice = readDice(notation)
  const [least, most] = boundsOf(dice)
  return least === most ? least : throwDice('coins', dice, { purpose: 'reward', subject }).total
}

/** A row that makes no coins and no things is one thing, by its words. */
function findsIn(drawn: Drawn | undefined): { coins: number; loot: string[] } {
  const made = (kind: string) => drawn?.made.filter((thing) => thing.kind === kind) ?? []
  const [coins, items] = [made('coins'), made('item')]
  const loot =
    coins.length + items.length > 0
      ? items.map((made) => lineOf(findOf(made)))
      : [drawn?.text ?? ''].filter(Boolean)
  return {
    coins: sum(coins.map(({ count }) => count)),
    loot: loot.map((name) => name.slice(0, LIMITS.line)),
  }
}

/** The keys of its dice are `coins` and `table`. A table that has been deleted gives nothing. */
export function rollReward(
  context: Context,
  { xp, coins, items, tableId }: Reward,
  subject: string,
  throwDice: Thrower,
): Prize {
  const treasure = coinsOf(coins, subject, throwDice)
  const table = context.rows.find(eventTables, tableId ?? '')
  const drawn = table && draw(context, table.id, { throwDice })
  const found = findsIn(drawn)
  return {
    xp,
    treasure: clamp(treasure + found.coins, 0, LIMITS.amount),
    loot: [...items, ...found.loot].slice(0, MAX_LOOT),
    onceRowIds: drawn?.onceRowIds ?? [],
  }
}

/** Rolls a reward and gives it to a party, outside any encounter. */
export function payReward(
  context: Context,
  reward: Reward,
  { groupId, reason }: { groupId: string; reason: string },
): Prize {
  const { rows, dice, game } = context
  const group = rows.get(groups, groupId)
  const prize = rollReward(context, reward, reason, (...roll) => dice.own(...roll))
  const heroIds = rows.list(heroes, { groupId, status: 'active' }).map(({ id }) => id)
  markRows(context, prize.onceRowIds, true)
  game.sheets.reward(context, { heroIds, xp: prize.xp, loot: prize.loot, reason })
  changeStore(context, groupId, { store: 'treasury', cause: 'reward', by: prize.treasure, reason })
  if (prize.loot.length > 0) recordFor(context, group, lootEntry(context, prize.loot))
  return prize
}

import { refuse } from '@api/base/errors'
import type { Cause, Why } from '@api/play/money'
import type { Context, View } from '@main/engine/context'
import { groups, heroes } from '@main/store/schema'
import { sharesOf, spendable, type Funds, type Payer } from '@rules/crusade/prices'
import { recordFor } from '../group/groups'
import { coinsOf, moveCoins } from './coins'

interface Customer {
  heroId: string | null
  groupId: string
}

export const fundsOf = (view: View, { heroId, groupId }: Customer): Funds => ({
  purse: heroId ? coinsOf(view, heroId) : 0,
  treasury: coinsOf(view, groupId),
})

/** Pays someone outside from a hero's purse, their group's treasury, or both. */
export function pay(
  context: Context,
  customer: Customer,
  payer: Payer,
  amount: number,
  why: Why,
): Funds {
  const [funds, from] = [fundsOf(context, customer), customer.heroId ? payer : 'treasury']
  const held = spendable(from, funds)
  if (held < amount) refuse('notEnoughCoins', { held, amount })
  const shares = sharesOf(amount, from, funds)
  moveCoins(context, { from: customer.heroId, to: null, amount: shares.purse, why })
  moveCoins(context, { from: customer.groupId, to: null, amount: shares.treasury, why })
  return shares
}

/** As `changeStore` is for a treasury: it also writes the entry. */
export function changePurse(
  context: Context,
  heroId: string,
  { by, reason, cause = 'gm' }: { by: number; reason: string; cause?: Cause },
): void {
  if (by === 0) return
  const [{ name: hero, groupId }, before] = [
    context.rows.get(heroes, heroId),
    coinsOf(context, heroId),
  ]
  moveCoins(context, { from: null, to: heroId, amount: by, why: { cause, note: reason } })
  const entry = { kind: 'purse', hero, change: { before, after: before + by }, reason } as const
  recordFor(context, context.rows.get(groups, groupId), entry, [heroId])
}

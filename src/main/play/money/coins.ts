import { refuse } from '@api/base/errors'
import type { Account, Why } from '@api/play/money'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups, heroes, ledger, purses } from '@main/store/schema'

/** Each end is the id of a group or a hero, or `null` for the world outside. */
export interface Payment {
  from: string | null
  to: string | null
  amount: number
  why: Why
}

export function accountOf({ rows }: View, id: string): Account {
  const group = rows.find(groups, id)
  if (group) return { id, kind: 'group', name: group.name, coins: group.treasury }
  const { name, status } = rows.get(heroes, id)
  if (status === 'foe') refuse('notFound', { id })
  return { id, kind: 'hero', name, coins: rows.find(purses, id)?.coins ?? 0 }
}

export const coinsOf = (view: View, id: string): number => accountOf(view, id).coins

/** A sheet with an empty purse does not speak of it. */
export function packPurse({ rows }: View, heroId: string): { purse?: number } {
  const purse = rows.find(purses, heroId)?.coins
  return purse ? { purse } : {}
}

function credit({ rows }: Context, { id, kind, coins: held }: Account, by: number): void {
  const coins = held + by
  if (kind === 'group') rows.update(groups, id, { treasury: coins })
  else if (coins === 0) rows.remove(purses, id)
  else if (held === 0) rows.insert(purses, { id, coins })
  else rows.update(purses, id, { coins })
}

/** The one way that coins change, so that the ledger accounts for all of them. */
export function moveCoins(context: Context, { from, to, amount, why }: Payment): void {
  if (amount === 0 || from === to) return
  if (amount < 0) return moveCoins(context, { from: to, to: from, amount: -amount, why })
  const [payer, payee] = [from, to].map((id) => (id === null ? null : accountOf(context, id)))
  if (payer && payer.coins < amount) refuse('notEnoughCoins', { held: payer.coins, amount })
  if (payer) credit(context, payer, -amount)
  if (payee) credit(context, payee, amount)
  context.rows.insert(ledger, {
    id: context.newId('payment', `${from}/${to}/${why.cause}`),
    at: nowOf(context),
    fromId: from,
    fromName: payer?.name ?? null,
    toId: to,
    toName: payee?.name ?? null,
    amount,
    cause: why.cause,
    note: why.note ?? '',
  })
}

/** Empties an account that is about to go. */
export function closeAccount(context: Context, id: string, heirId: string | null): void {
  const why = { cause: 'regrouped' } as const
  moveCoins(context, { from: id, to: heirId, amount: coinsOf(context, id), why })
}

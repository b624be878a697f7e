import type { Account, LedgerLine } from '@api/play/money'
import type { View } from '@main/engine/context'
import { groups, heroes, ledger, purses } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { accountOf, coinsOf } from './coins'

/** Those that hold coins, and those that are likely to. */
export function listAccounts(view: View): Account[] {
  const { rows } = view
  const owners = [
    ...rows.list(groups).filter((group) => group.kind === 'party' || group.treasury > 0),
    ...rows.list(heroes).filter(({ id, status }) => status === 'active' || rows.find(purses, id)),
  ]
  return owners.map(({ id }) => accountOf(view, id))
}

/**
 * The newest first. Balances are counted back from the present, since a campaign may have had coins
 * before it had a ledger.
 */
export function linesOf(view: View, accountId: string | undefined): LedgerLine[] {
  const isOurs = (id: string | null) => (accountId ? id === accountId : id !== null)
  let balance = accountId
    ? coinsOf(view, accountId)
    : sum(listAccounts(view).map(({ coins }) => coins))
  return view.rows
    .list(ledger, {}, { newestFirst: true })
    .filter(({ fromId, toId }) => isOurs(fromId) || isOurs(toId))
    .map(({ fromId, fromName, toId, toName, ...line }) => {
      const by = line.amount * (Number(isOurs(toId)) - Number(isOurs(fromId)))
      balance -= by
      return {
        ...line,
        from: fromId === null ? null : { id: fromId, name: fromName },
        to: toId === null ? null : { id: toId, name: toName },
        by,
        balance: balance + by,
      }
    })
}

export function historyOf(view: View, accountId: string): { at: number; coins: number }[] {
  const lines = linesOf(view, accountId).toReversed()
  const last = new Map(lines.map(({ at, balance }) => [at, balance]))
  return [...last].map(([at, coins]) => ({ at, coins })).toSorted((a, b) => a.at - b.at)
}

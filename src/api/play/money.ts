import { command, query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import { amount, difference, id, shortText, type Named } from '@api/base/fields'
import { PARTY_ID } from './group'

export const CAUSES = [
  'pay',
  'income',
  'recruits',
  'supplies',
  'salvage',
  'reward',
  'purchase',
  'sale',
  'lesson',
  'materials',
  'handed',
  'regrouped',
  'sheet',
  'gm',
] as const
export type Cause = (typeof CAUSES)[number]

export interface Why {
  cause: Cause
  /** The GM's words, or a name as it was at the time. */
  note?: string
}

/** A group's treasury or a hero's purse, by the id of its owner. */
export interface Account extends Named {
  kind: 'group' | 'hero'
  coins: number
}

export interface LedgerLine extends Required<Why> {
  id: string
  at: number
  /** `null` is the world outside. */
  from: Named | null
  to: Named | null
  amount: number
  /** What it added to the account that was asked for, or to all of them, and what that left. */
  by: number
  balance: number
}

export interface Ledger {
  accounts: Account[]
  /** The newest first. */
  lines: LedgerLine[]
  count: number
}

const reason = shortText.default('')

export const moneyApi = {
  'money.accounts': query('The treasuries, and the heroes’ purses', {}).returns<Account[]>(),
  'money.ledger': query('Every change of an account’s coins; by default, of them all', {
    accountId: id.optional(),
    limit: amount.default(50),
  }).returns<Ledger>(),
  'money.history': query('An account’s coins after each moment at which they changed', {
    accountId: id.default(PARTY_ID),
  }).returns<{ at: number; coins: number }[]>(),
  'money.adjust': command('Adds coins to a treasury or a purse, or takes them from it', {
    accountId: id,
    by: difference,
    reason,
  }),
  'money.hand': command('Hands coins from one treasury or purse to another', {
    fromId: id,
    toId: id,
    amount: amount.min(1),
    reason,
  }),
  'money.share': command('Gives each active hero of a party the same sum from its treasury', {
    groupId: id.default(PARTY_ID),
    each: amount.min(1),
  }),
}

export type MoneyError = 'notEnoughCoins' | 'sameAccount' | 'nobodyToShare'

export interface MoneyEntries {
  purse: { hero: string; change: Change<number>; reason: string }
  coinsHanded: { from: Named; to: Named[]; each: number; reason: string }
}

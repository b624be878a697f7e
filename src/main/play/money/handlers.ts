import { refuse } from '@api/base/errors'
import { isFriendly } from '@api/play/group'
import type { Account, moneyApi } from '@api/play/money'
import { record } from '@main/base/chronicle/record'
import type { Context, Handlers } from '@main/engine/context'
import { groups, heroes } from '@main/store/schema'
import { changeStore, named } from '../group/groups'
import { accountOf, moveCoins } from './coins'
import { historyOf, linesOf, listAccounts } from './ledger'
import { changePurse } from './paying'

const groupOf = ({ rows }: Context, { id, kind }: Account) =>
  rows.get(groups, kind === 'group' ? id : rows.get(heroes, id).groupId)

function hand(context: Context, payer: Account, payees: Account[], each: number, reason: string) {
  const amount = each * payees.length
  if (payer.coins < amount) refuse('notEnoughCoins', { held: payer.coins, amount })
  const why = { cause: 'handed', note: reason } as const
  for (const { id } of payees) moveCoins(context, { from: payer.id, to: id, amount: each, why })

  const all = [payer, ...payees]
  const owners = all.map((account) => groupOf(context, account))
  const entry = { from: named(payer), to: payees.map(named), each, reason }
  record(
    context,
    { kind: 'coinsHanded', ...entry },
    {
      groupId: groupOf(context, payer).id,
      heroIds: all.flatMap(({ id, kind }) => (kind === 'hero' ? id : [])),
      secret: !owners.every(isFriendly) || !owners.some(({ kind }) => kind === 'party'),
    },
  )
}

export const moneyHandlers: Handlers<typeof moneyApi> = {
  'money.accounts': listAccounts,

  'money.ledger'(view, { accountId, limit }) {
    const lines = linesOf(view, accountId)
    return { accounts: listAccounts(view), lines: lines.slice(0, limit), count: lines.length }
  },

  'money.history': (view, { accountId }) => historyOf(view, accountId),

  'money.adjust'(context, { accountId: id, by, reason }) {
    const account = accountOf(context, id)
    context.about(account.name)
    if (account.kind === 'hero') changePurse(context, id, { by, reason })
    else changeStore(context, id, { store: 'treasury', by, reason })
  },

  'money.hand'(context, { fromId, toId, amount, reason }) {
    if (fromId === toId) refuse('sameAccount')
    const payee = accountOf(context, toId)
    context.about(payee.name)
    hand(context, accountOf(context, fromId), [payee], amount, reason)
  },

  'money.share'(context, { groupId, each }) {
    const payer = accountOf(context, context.rows.get(groups, groupId).id)
    const members = context.rows.list(heroes, { groupId, status: 'active' })
    if (members.length === 0) refuse('nobodyToShare')
    const payees = members.map(({ id }) => accountOf(context, id))
    hand(context, payer, payees, each, '')
  },
}

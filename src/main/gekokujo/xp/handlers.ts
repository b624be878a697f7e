import type { xpApi } from '@api/gekokujo/xp'
import { record } from '@main/base/chronicle/record'
import type { Handlers } from '@main/engine/context'
import { xpEntries } from '@main/store/schema'
import { refuseIn } from '../refusals'
import { loadHero } from '../sheet/heroes'
import { award, enter } from './ledger'
import { buy, quoteOf } from './purchase'

export const xpHandlers: Handlers<typeof xpApi> = {
  'xp.ledger'({ rows }, where) {
    let free = 0
    return rows
      .list(xpEntries, where)
      .map(({ heroId, ...line }) => ({ ...line, free: (free += line.earned - line.spent) }))
  },

  'xp.award'(context, { amount, split, ...rest }) {
    const heroIds = [...new Set(rest.heroIds)]
    const each = split ? Math.floor(amount / heroIds.length) : amount
    if (each === 0) refuseIn(null, 'award', 'tooSmall', { field: 'amount', limit: heroIds.length })
    context.about(rest.reason)
    award(context, { ...rest, heroIds, each })
    return { each, remainder: split ? amount % heroIds.length : 0 }
  },

  'xp.adjust'(context, { heroId, earned, spent, reason }) {
    const { name, earnedXp, spentXp } = loadHero(context, heroId)
    if (earnedXp + earned < 0) refuseIn(name, 'earned', 'negativeXp')
    if (spentXp + spent < 0) refuseIn(name, 'spent', 'negativeXp')
    if (earned === 0 && spent === 0) return
    context.about(name)
    enter(context, heroId, { cause: { kind: 'adjustment', reason }, earned, spent })
    record(context, { kind: 'xpAdjusted', hero: name, earned, spent, reason }, { heroId })
  },

  'xp.quote': (view, order) => quoteOf(view, order).quote,
  'xp.buy': buy,
}

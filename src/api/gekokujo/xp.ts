import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import { amount, difference, id, level, name, shortText } from '@api/base/fields'
import type { Purchase } from '@rules/gekokujo/advancement'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import type { Figure } from './rolls'

export type XpCause =
  | { kind: 'opening' }
  | { kind: 'award' | 'adjustment'; reason: string }
  | { kind: 'purchase'; purchase: Purchase; name: string; level: Change<number> }

export interface XpLine {
  id: string
  at: number
  cause: XpCause
  earned: number
  spent: number
  /** The running balance. */
  free: number
}

export type QuoteWarning =
  | { kind: 'notEnoughXp'; free: number }
  | { kind: 'aboveParent'; parent: string; limit: number }
  | { kind: 'noCasts'; level: number }
  | { kind: 'newFeatures'; total: number }

export interface Quote {
  current: number
  price: Figure
  freeAfter: number
  spentAfter: number
  heroLevel: Change<number>
  warnings: QuoteWarning[]
}

const target = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('attribute'), attribute: z.enum(ATTRIBUTES) }),
  z.strictObject({ kind: z.literal('skill'), id }),
  z.strictObject({ kind: z.literal('newSkill'), name }),
  z.strictObject({ kind: z.literal('ability'), id }),
])
export type PurchaseTarget = z.infer<typeof target>

const purchaseFields = { heroId: id, target, to: level.min(1) }

export const xpApi = {
  'xp.ledger': query('Where a hero’s experience came from and went', { heroId: id }).returns<
    XpLine[]
  >(),
  'xp.award': command('Awards experience to each hero, or splits it among them', {
    heroIds: z.array(id).min(1).max(500),
    amount: amount.min(1),
    split: z.boolean().default(false),
    reason: shortText.default(''),
    /** The fights that this award is for. */
    encounterIds: z.array(id).max(1000).default([]),
  }).returns<{ each: number; remainder: number }>(),
  'xp.adjust': command('Corrects the earned and spent totals, as for a refund', {
    heroId: id,
    earned: difference.default(0),
    spent: difference.default(0),
    reason: shortText.default(''),
  }),
  'xp.quote': query('The price and consequences of a purchase', purchaseFields).returns<Quote>(),
  'xp.buy': command('Raises an attribute, skill, spell or technique for experience', {
    ...purchaseFields,
    /** The GM's reason for allowing a debt, or a level above its cap. */
    override: shortText.default(''),
  }).returns<Quote>(),
}

export type XpError = 'notHigher' | 'notEnoughXp' | 'negativeXp'

export interface XpEntries {
  xpAdjusted: { hero: string; earned: number; spent: number; reason: string }
  purchased: {
    hero: string
    purchase: Purchase
    name: string
    level: Change<number>
    price: number
    heroLevel: Change<number>
    override: string
  }
}

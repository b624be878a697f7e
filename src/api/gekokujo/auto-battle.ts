import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { webLink } from '@api/base/document'
import { changesOf, id, LIMITS, name, shortText, type Created } from '@api/base/fields'
import type { OfferRefusal, Line, Payment, ResourceKind } from '@rules/gekokujo/auto-battle'
import type { Chances } from '@rules/gekokujo/check'
import type { StandingOrder } from '@rules/gekokujo/hero'
import type { FatigueLevel } from '@rules/travel/fatigue'
import type { Figure } from './rolls'

const worth = z.number().min(0).max(LIMITS.level).multipleOf(0.5)

/** What a hero offers. `worth` is the GM's figure for a thing with no level, or a special one. */
const bid = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('roll') }),
  z.strictObject({
    kind: z.literal('hp'),
    helpers: z
      .array(z.strictObject({ heroId: id, hp: z.int().min(1).max(9999) }))
      .max(20)
      .default([]),
  }),
  z.strictObject({ kind: z.enum(['ability', 'item', 'counter']), id, worth: worth.optional() }),
  z.strictObject({ kind: z.literal('mythic') }),
  z.strictObject({ kind: z.literal('other'), name, worth }),
  z.strictObject({ kind: z.literal('pass') }),
])
export type Bid = z.output<typeof bid>

/** Something that a hero still has and could pay with. */
export interface Means {
  bid: { kind: 'ability' | 'item' | 'counter'; id: string }
  kind: ResourceKind
  name: string
  level: number | null
  /** `null` where the GM must say. */
  worth: number | null
  left: number
}

export interface FighterView {
  id: string
  name: string
  player: string
  /** As it was when the fight began. */
  level: number
  hp: Figure
  maxHp: number
  fatigue: FatigueLevel
  rollsMade: number
  /** All that is added to the die. */
  bonus: Figure
  chances: Chances
  failureDamage: number
  /** What the next roll leaves the hero as; `free` if they are too tired for it to cost anything. */
  nextRoll: { fatigue: FatigueLevel; free: boolean }
  means: Means[]
  mythicLeft: number
  answered: boolean
  standingOrder: StandingOrder
}

export interface LineView extends Omit<Line, 'damage'> {
  id: string
  heroId: string
  hero: string
  bid: Bid
  payment: Payment
  /** The name of what was spent. */
  name: string
  damage: { name: string; hp: number }[]
  typed: boolean
  byStandingOrder: boolean
  link: string
  note: string
  realTime: number
}

export interface ConditionalView {
  id: string
  hero: string
  bid: Bid
  name: string
  worth: number | null
  link: string
  note: string
}

export interface AutoBattleView {
  rating: number
  hpPrice: number
  paid: number
  won: boolean
  fighters: FighterView[]
  lines: LineView[]
  conditionals: ConditionalView[]
  /** What fights of about this rating brought before. */
  earlierAwards: { rating: number; xp: number }[]
}

export const autoBattleApi = {
  'autoBattle.get': query('The ledger, and what each hero can still offer', {
    encounterId: id,
  }).returns<AutoBattleView>(),
  'autoBattle.offer': command('Adds a line and charges for it; the key of its die is `roll`', {
    encounterId: id,
    heroId: id,
    bid,
    /** Costs nothing until it is accepted. */
    conditional: z.boolean().default(false),
    link: webLink.default(''),
    note: shortText.default(''),
  }).returns<Created>(),
  'autoBattle.accept': command('Accepts a conditional offer and charges for it', { id }),
  'autoBattle.followOrder': command('Pays once for a silent player, by their standing order', {
    encounterId: id,
    heroId: id,
  }).returns<Created>(),
  'autoBattle.correct': command('Changes a line; the difference goes to the sheets as they are', {
    id,
    changes: changesOf({ heroId: id, bid, link: webLink, note: shortText }),
  }),
  'autoBattle.remove': command('Deletes a line, and returns what it cost', { id }),
}

export type AutoBattleError =
  | 'notAutoBattle'
  | 'notConditional'
  | 'noStandingOrder'
  | 'needsWorth'
  | 'unlimitedPaysNothing'
  | `offer.${OfferRefusal}`

export interface AutoBattleEntries {
  offer: { action: 'made' | 'corrected' | 'removed'; line: LineView; paid: number; rating: number }
}

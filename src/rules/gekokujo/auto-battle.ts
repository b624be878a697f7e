import { clamp, sum } from '../arithmetic'
import type { Term } from '../explained'
import { degreeOf, type Degree } from './check'
import type { Rules } from './house-rules'
import { half } from './rounding'
import type { Source } from './stats'

export const MAX_ROLLS = 3
const EXHAUSTED = 2

export type BattleRules = Pick<Rules, 'resourceWorth' | 'failureResisted' | 'battleFatigue'>

/** What is fixed when the fight begins. */
export interface Terms {
  rating: number
  fighters: Record<string, { level: number; resistance: number }>
  rules: BattleRules
  /** What squads and walls have paid before any offer. */
  advance?: number
  /** Its charges are among the encounter's takings, which those of release 1 were not. */
  tallied?: true
}

export type ResourceKind = 'spell' | 'technique' | 'consumable' | 'counter'

export type Payment =
  | { kind: 'roll'; face: number; effects?: Term<Source>[] }
  /** The hero who offers pays whatever the helpers leave of the price. */
  | { kind: 'hp'; helpers: { heroId: string; hp: number }[] }
  /** `worth` is the GM's own figure, in place of the one that the level gives. */
  | { kind: ResourceKind; level: number | null; worth: number | null }
  | { kind: 'mythic' }
  | { kind: 'other'; worth: number }
  | { kind: 'pass' }

/** A hero's hit points and fatigue rank. */
export interface Vigour {
  hp: number
  fatigue: number
}

export interface Offer {
  heroId: string
  payment: Payment
  /**
   * Each payer when the offer was accepted, leaving out this fight's own toll. With it the ledger
   * can be worked out again later, whatever has happened to the heroes since.
   */
  vigour: Record<string, Vigour>
}

export type OfferRefusal =
  'alreadyWon' | 'down' | 'noRollsLeft' | 'techniqueWhenExhausted' | 'priceAboveHp' | 'badSplit'

export interface Line {
  refusal?: OfferRefusal
  /** Units of the rating; always a whole number of halves. */
  pays: number
  /** The running total. */
  paid: number
  damage: Record<string, number>
  roll?: { level: number; total: number; degree: Degree; fatigueGained: number }
}

/** What the whole fight has cost one hero. */
export interface Toll {
  damage: number
  fatigue: number
  rolls: number
}

export interface Ledger {
  lines: Line[]
  paid: number
  won: boolean
  tolls: Record<string, Toll>
}

export const NO_TOLL: Toll = { damage: 0, fatigue: 0, rolls: 0 }

/** The price of one unit. Like the difficulty, it goes by the whole rating, not by what is left. */
export const hpPrice = (rating: number): number => 2 * rating

export const worthOfLevel = (level: number, rules: BattleRules): number =>
  rules.resourceWorth === 'exactHalves' ? level / 2 : half(level)

/** The fatigue levels that a hero's next roll adds, win or lose. */
export function fatigueFromRoll(rollsMade: number, fatigue: number, rules: BattleRules): number {
  const gained = rules.battleFatigue === 'atLeast' ? rollsMade - fatigue : Math.min(1, rollsMade)
  return clamp(gained, 0, EXHAUSTED - fatigue)
}

export function damageFromRoll(degree: Degree, heroId: string, terms: Terms): number {
  const raw = { criticalSuccess: 0, success: 0, failure: 1, criticalFailure: 2 }[degree]
  const resisted = terms.rules.failureResisted ? (terms.fighters[heroId]?.resistance ?? 0) : 0
  return Math.max(0, raw * terms.rating - resisted)
}

/** Works through the offers in order. A refused one pays nothing and costs nothing. */
export function workOut(terms: Terms, offers: Offer[]): Ledger {
  const tolls: Record<string, Toll> = {}
  const tollOf = (heroId: string) => (tolls[heroId] ??= { ...NO_TOLL })
  let paid = terms.advance ?? 0

  const lines = offers.map((offer): Line => {
    const outcome = paid >= terms.rating ? 'alreadyWon' : judge(terms, offer, tollOf)
    if (typeof outcome === 'string') return { refusal: outcome, pays: 0, paid, damage: {} }
    for (const [heroId, damage] of Object.entries(outcome.damage)) tollOf(heroId).damage += damage
    if (outcome.roll) {
      tollOf(offer.heroId).rolls++
      tollOf(offer.heroId).fatigue += outcome.roll.fatigueGained
    }
    paid += outcome.pays
    return { ...outcome, paid }
  })
  return { lines, paid, won: paid >= terms.rating, tolls }
}

function judge(
  terms: Terms,
  { heroId, payment, vigour }: Offer,
  tollOf: (heroId: string) => Toll,
): OfferRefusal | Omit<Line, 'paid'> {
  const hpOf = (id: string) => (vigour[id]?.hp ?? 0) - tollOf(id).damage
  const { rolls, fatigue: gained } = tollOf(heroId)
  const fatigue = clamp((vigour[heroId]?.fatigue ?? 0) + gained, 0, EXHAUSTED)

  if (payment.kind === 'pass') return { pays: 0, damage: {} }
  if (hpOf(heroId) <= 0) return 'down'

  switch (payment.kind) {
    case 'roll': {
      if (rolls >= MAX_ROLLS) return 'noRollsLeft'
      const level = terms.fighters[heroId]?.level ?? 0
      const total = payment.face + level + sum((payment.effects ?? []).map(({ value }) => value))
      const degree = degreeOf(total, terms.rating)
      const damage = damageFromRoll(degree, heroId, terms)
      return {
        pays: degree === 'criticalSuccess' ? 2 : Number(degree === 'success'),
        damage: damage > 0 ? { [heroId]: damage } : {},
        roll: { level, total, degree, fatigueGained: fatigueFromRoll(rolls, fatigue, terms.rules) },
      }
    }
    case 'hp': {
      const own = hpPrice(terms.rating) - sum(payment.helpers.map((helper) => helper.hp))
      const shares = [{ heroId, hp: own }, ...payment.helpers]
      const damage = Object.fromEntries(shares.map((share) => [share.heroId, share.hp]))
      if (own < 1 || Object.keys(damage).length < shares.length) return 'badSplit'
      if (shares.some((share) => share.hp > hpOf(share.heroId))) return 'priceAboveHp'
      return { pays: 1, damage }
    }
    case 'mythic':
      return { pays: 1, damage: {} }
    case 'other':
      return { pays: payment.worth, damage: {} }
    default:
      if (payment.kind === 'technique' && fatigue === EXHAUSTED) return 'techniqueWhenExhausted'
      return { pays: payment.worth ?? worthOfLevel(payment.level ?? 0, terms.rules), damage: {} }
  }
}

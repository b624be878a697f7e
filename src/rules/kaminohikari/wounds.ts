import { sum } from '../arithmetic'
import type { Rules } from './house-rules'
import type { BodyPart } from './location'

export const SEVERITIES = ['ordinary', 'serious'] as const
export type Severity = (typeof SEVERITIES)[number]
export type Band = 'negligible' | Severity | 'dying'

export const IMPAIRMENTS = ['lame', 'uselessArm', 'slurred', 'deaf', 'dimSight'] as const
export type Impairment = (typeof IMPAIRMENTS)[number]

export interface Wound {
  severity: Severity
  part: BodyPart | null
  note: string
  /** The one wound that stands for all the blood lost, under that house rule. */
  ofBloodLoss?: true
  /** The GM has yet to say what else it does. */
  unjudged?: true
  /** It lasts until the wound is healed. */
  impairs?: Impairment
  /** When it closes by itself, if the GM has said. */
  healsAt?: number
}

export interface Bleed {
  id: string
  /** Of the hit that opened it. */
  damage: number
  /** Rounds of bandaging done. */
  bandaged: number
}

export interface Health {
  wounds: Wound[]
  bleeds: Bleed[]
  bloodLoss: number
  dying: boolean
  /** Hurt while dying. By the rules that kills, and it waits for the GM's word. */
  doomed: boolean
  /** The hit that felled them at a stroke. It is a serious wound if they are brought back. */
  felledBy?: Wound
}

export const countOf = ({ wounds }: Health, severity: Severity): number =>
  wounds.filter((wound) => wound.severity === severity).length

export const isImpaired = ({ wounds }: Health, impairment: Impairment): boolean =>
  wounds.some(({ impairs }) => impairs === impairment)

export const woundPenalty = ({ wounds }: Health): number =>
  sum(wounds.map(({ severity }) => (severity === 'serious' ? 3 : 1)))

/** The threshold is judged against each hit, and nothing is ever taken from it. */
export function bandOf(damage: number, threshold: number): Band {
  if (damage > 3 * threshold) return 'dying'
  if (damage > 2 * threshold) return 'serious'
  return damage > threshold ? 'ordinary' : 'negligible'
}

/** Adds wounds one by one: too many ordinary ones turn serious, and too many serious ones fell. */
export function wounded<Body extends Health>(
  body: Body,
  threshold: number,
  wound: Wound,
  count: number,
): Body {
  if (count === 0) return body
  if (body.dying) return { ...body, doomed: true }
  let next = body
  for (let added = 0; added < count && !next.dying; added++) {
    const severity = countOf(next, 'ordinary') >= threshold ? 'serious' : wound.severity
    next = { ...next, wounds: [...next.wounds, { ...wound, severity }] }
    next.dying = 2 * countOf(next, 'serious') > threshold
  }
  return next
}

export interface Hit {
  damage: number
  woundMultiplier: number
  part: BodyPart | null
  note: string
}

export function afterHit<Body extends Health>(
  body: Body,
  threshold: number,
  hit: Hit,
  rules: Rules,
): Body {
  const { damage, woundMultiplier, ...where } = hit
  const [force, count] =
    rules.headHits === 'moreDamage' ? [damage * woundMultiplier, 1] : [damage, woundMultiplier]
  if (body.dying) return { ...body, doomed: body.doomed || damage > 0 }
  const severity = bandOf(force, threshold)
  if (severity === 'dying')
    return { ...body, dying: true, felledBy: { ...where, severity: 'serious' } }
  return severity === 'negligible' ? body : wounded(body, threshold, { ...where, severity }, count)
}

/** The dice of each round's end, and the rounds and bandages that it takes to stop. */
export function bleedingOf(damage: number): { dice: string | null; bandageRounds: number } {
  const bandageRounds = [5, 10, 20].filter((limit) => damage > limit).length
  return { dice: [null, '1d4', '1d10', '2d10'][bandageRounds] ?? null, bandageRounds }
}

export function afterBleeding<Body extends Health>(
  body: Body,
  threshold: number,
  rolled: number,
  rules: Rules,
): Body {
  const nowhere = { part: null, note: '' }
  if (rules.bleeding === 'asWounds')
    return wounded(body, threshold, { ...nowhere, severity: 'ordinary' }, rolled)
  if (rules.bleeding === 'asDamage' || body.dying) {
    return afterHit(body, threshold, { ...nowhere, damage: rolled, woundMultiplier: 1 }, rules)
  }
  const bloodLoss = body.bloodLoss + rolled
  const severity = bandOf(bloodLoss, threshold)
  if (severity === bandOf(body.bloodLoss, threshold) || severity === 'negligible')
    return { ...body, bloodLoss }
  if (severity === 'dying') return { ...body, bloodLoss, dying: true }
  const others = { ...body, bloodLoss, wounds: body.wounds.filter((wound) => !wound.ofBloodLoss) }
  return wounded(others, threshold, { ...nowhere, severity, ofBloodLoss: true }, 1)
}

/** What a hit or a bleed did. */
export interface Harm {
  ordinary: number
  serious: number
  /** Whether it felled them, or struck one who was already dying. */
  fell: 'dying' | 'doomed' | null
}

export function harmBetween(before: Health, after: Health): Harm {
  const gained = (severity: Severity) =>
    Math.max(0, countOf(after, severity) - countOf(before, severity))
  const fell = after.doomed ? 'doomed' : after.dying && !before.dying ? 'dying' : null
  return { ordinary: gained('ordinary'), serious: gained('serious'), fell }
}

/** The need of the roll to keep concentration; `null` where it is lost outright. */
export function concentrationNeed({ ordinary, serious, fell }: Harm): number | null {
  if (fell) return null
  return serious > 0 ? 3 : ordinary > 0 ? 2 : 1
}

import { sum } from '../arithmetic'
import { chancesOf, degreeOf, DEGREES, type Degree } from '../degrees'
import type { SquadRules } from './house-rules/squads'

/** Ours against theirs. A foe's walls are a part of its rating. */
export interface Matchup {
  strength: number
  walls: number
  rating: number
}

/** What a force is when it has lost nobody. */
export interface Muster {
  headcount: number
  strength: number
}

export const OPPOSITE: Record<Degree, Degree> = {
  criticalSuccess: 'criticalFailure',
  success: 'failure',
  failure: 'success',
  criticalFailure: 'criticalSuccess',
}

export const bonusOf = ({ strength, walls }: Matchup): number => strength + walls

export const difficultyOf = ({ rating }: Matchup, rules: SquadRules): number =>
  rules.skirmishBase + rating

export const degreeOn = (face: number, matchup: Matchup, rules: SquadRules): Degree =>
  degreeOf(face + bonusOf(matchup), difficultyOf(matchup, rules))

export const oddsOf = (matchup: Matchup, rules: SquadRules) =>
  chancesOf(bonusOf(matchup), difficultyOf(matchup, rules))

export function lossesOf(heads: number, degree: Degree, matchup: Matchup, rules: SquadRules) {
  const percent = {
    criticalSuccess: 0,
    success: rules.lossOnSuccess,
    failure: rules.lossOnFailure,
    criticalFailure: rules.lossOnCriticalFailure,
  }[degree]
  // One division of whole numbers, so that an exact half stays one, and goes up.
  const lost = (heads * percent * matchup.rating) / (100 * Math.max(1, bonusOf(matchup)))
  return Math.min(heads, Math.round(lost))
}

/** The enemy loses as for the opposite degree, with the two strengths exchanged. */
export function enemyLossesOf(heads: number, degree: Degree, matchup: Matchup, rules: SquadRules) {
  const theirs = { strength: matchup.rating, walls: 0, rating: Math.max(1, bonusOf(matchup)) }
  return lossesOf(heads, OPPOSITE[degree], theirs, rules)
}

export function expectedLosses(heads: number, matchup: Matchup, rules: SquadRules): number {
  const odds = oddsOf(matchup, rules)
  return sum(DEGREES.map((degree) => odds[degree] * lossesOf(heads, degree, matchup, rules)))
}

export function strengthOf(heads: number, full: Muster): number {
  if (heads === 0 || full.strength === 0) return 0
  return Math.max(1, Math.round((full.strength * heads) / Math.max(heads, full.headcount)))
}

/** Shares losses among forces by their numbers. The shares add up to the losses, or to all heads. */
export function shareOut(losses: number, heads: number[]): number[] {
  let [left, among] = [Math.min(losses, sum(heads)), sum(heads)]
  return heads.map((each) => {
    const share = among === 0 ? 0 : Math.round((left * each) / among)
    left -= share
    among -= each
    return share
  })
}

import { range } from './arithmetic'

export const CHECK_DIE = 20
const CRITICAL_MARGIN = 20

export const DEGREES = ['criticalSuccess', 'success', 'failure', 'criticalFailure'] as const
export type Degree = (typeof DEGREES)[number]

/** Success and failure turn critical twenty points from the difficulty; the face means nothing. */
export function degreeOf(total: number, difficulty: number): Degree {
  if (total >= difficulty + CRITICAL_MARGIN) return 'criticalSuccess'
  if (total >= difficulty) return 'success'
  return total <= difficulty - CRITICAL_MARGIN ? 'criticalFailure' : 'failure'
}

export const isSuccess = (degree: Degree): boolean =>
  degree === 'success' || degree === 'criticalSuccess'

export type Chances = Record<Degree, number> & { anySuccess: number }

export const chancesOf = (bonus: number, difficulty: number): Chances =>
  sharesOf(range(CHECK_DIE).map((index) => degreeOf(index + 1 + bonus, difficulty)))

export const certainly = (degree: Degree): Chances => sharesOf([degree])

function sharesOf(degrees: Degree[]): Chances {
  const share = (matches: (degree: Degree) => boolean) =>
    degrees.filter(matches).length / degrees.length
  const byDegree = DEGREES.map((degree) => [degree, share((each) => each === degree)])
  return {
    ...(Object.fromEntries(byDegree) as Record<Degree, number>),
    anySuccess: share(isSuccess),
  }
}

import type { End } from '../effect'
import type { Modifier } from './stats'

export const CONDITION_KINDS = [
  'blinded',
  'dazed',
  'entangled',
  'tired',
  'higher',
  'prone',
  'stunned',
  'fear',
  'asleep',
  'own',
] as const
export type ConditionKind = (typeof CONDITION_KINDS)[number]

export interface Condition {
  id: string
  kind: ConditionKind
  /** For the GM's own. */
  name: string
  /** The need of its way out, or its penalty for fear and tiredness. A stun at 0 has had its roll. */
  rank: number
  modifiers: Modifier[]
  /** Who holds the entangled; then the way out is a contest. */
  holderId: string | null
  /** An end that was given to it, beside its usual way out, and when that was. */
  ends?: End
  began?: number
}

const RECOVERY_NEED = 4
export const DAZE_PENALTY = 3

export const USUAL_RANKS: Partial<Record<ConditionKind, number>> = {
  dazed: RECOVERY_NEED,
  stunned: RECOVERY_NEED,
  entangled: 2,
  fear: 1,
  tired: 1,
}

/** The roll that ends a condition. The others end on the GM's word, or by an action. */
export const WAYS_OUT: Partial<
  Record<ConditionKind, { basis: 'metal' | 'earth'; use: 'recovery' | 'escape' }>
> = {
  dazed: { basis: 'metal', use: 'recovery' },
  stunned: { basis: 'metal', use: 'recovery' },
  fear: { basis: 'metal', use: 'recovery' },
  entangled: { basis: 'earth', use: 'escape' },
}

interface Afflicted {
  dying: boolean
  conditions: Condition[]
}

/** A daze gets easier each time; a stun gets no second roll, and ends by itself. */
export function afterFailedRecovery(condition: Condition): Condition {
  if (condition.kind === 'dazed') return { ...condition, rank: Math.max(1, condition.rank - 1) }
  return condition.kind === 'stunned' ? { ...condition, rank: 0 } : condition
}

export const has = ({ conditions }: Afflicted, kind: ConditionKind): boolean =>
  conditions.some((each) => each.kind === kind)

export const isHelpless = (state: Afflicted): boolean =>
  state.dying || has(state, 'stunned') || has(state, 'asleep')

const OF_A_FIGHT: ConditionKind[] = ['dazed', 'stunned', 'prone', 'higher']

/** These last seconds, so they go with their fight unless they were given an end of their own. */
export const isFleeting = ({ kind, holderId, ends }: Condition): boolean =>
  !ends && (OF_A_FIGHT.includes(kind) || Boolean(holderId))

/** A condition takes the place of its like. */
export const isLikeCondition = (one: Condition, other: Condition): boolean =>
  one.kind === other.kind && (one.kind !== 'own' || one.name === other.name)

import type { Term } from './explained'

/** A round is a few seconds in both games. Outside a fight, rounds run down with the clock. */
export const ROUNDS_PER_MINUTE = 15

/** An addend to one of a game's values or rolls. */
export interface Modifier<Target extends string = string> {
  target: Target
  value: number
  /** Narrows it to rolls with the skill of this name, so that it can serve a whole group. */
  skill?: string
}

/** What a blessing, an enchantment, a condition or a perk does to its bearer. */
export interface Effect<Target extends string = string> {
  name: string
  description: string
  modifiers: Modifier<Target>[]
  /** Dice added to the bearer's damage; empty for none. */
  damageDice: string
  /** Dice rolled for the bearer each round: `-1d6` harms and `2` heals. Empty for none. */
  eachRound: string
}

export const NO_FIGURES: Omit<Effect<never>, 'name'> = {
  description: '',
  modifiers: [],
  damageDice: '',
  eachRound: '',
}

/** The effect alone, without what says where and how long it lies. */
export function effectOf({ name, description, modifiers, damageDice, eachRound }: Effect): Effect {
  return { name, description, modifiers, damageDice, eachRound }
}

export const DURATION_KINDS = ['rounds', 'time', 'rest', 'never'] as const

/** How long an effect will last, whenever it is laid. */
export type Duration =
  | { kind: 'rounds'; rounds: number }
  | { kind: 'time'; minutes: number }
  | { kind: 'rest' }
  | { kind: 'never' }

/** When one that has been laid ends. */
export type End = Exclude<Duration, { kind: 'time' }> | { kind: 'time'; at: number }

export const endOf = (duration: Duration, now: number): End =>
  duration.kind === 'time' ? { kind: 'time', at: now + duration.minutes } : duration

export const remainderOf = (end: End, now: number): Duration =>
  end.kind === 'time' ? { kind: 'time', minutes: Math.max(1, end.at - now) } : end

/** The game time at which the clock alone would end it. */
export function lapseOf(end: End, now: number): number | null {
  if (end.kind === 'rounds') return now + Math.ceil(end.rounds / ROUNDS_PER_MINUTE)
  return end.kind === 'time' ? end.at : null
}

/** `null` once it is over. */
export function afterRounds(end: End, rounds: number): End | null {
  if (end.kind !== 'rounds') return end
  return end.rounds > rounds ? { kind: 'rounds', rounds: end.rounds - rounds } : null
}

/** After `minutes` outside a fight have brought the clock to `now`; `null` once it is over. */
export function afterMinutes(end: End, minutes: number, now: number): End | null {
  if (end.kind === 'time') return end.at > now ? end : null
  return afterRounds(end, minutes * ROUNDS_PER_MINUTE)
}

const folded = (name: string) => name.trim().toLowerCase().replaceAll('ё', 'е')

/** What the effects add to any of the targets, in a roll with the skills of these names. */
export function effectTerms<Target extends string>(
  effects: readonly Pick<Effect<Target>, 'name' | 'modifiers'>[],
  targets: readonly NoInfer<Target>[],
  skills: readonly string[] = [],
): Term<'effect'>[] {
  const applies = ({ target, value, skill }: Modifier<Target>) =>
    value !== 0 &&
    targets.includes(target) &&
    (!skill || skills.some((each) => folded(each) === folded(skill)))
  return effects.flatMap(({ name, modifiers }) =>
    modifiers.filter(applies).map(({ value }) => ({ source: 'effect' as const, name, value })),
  )
}

/** An effect takes the place of its like on the same bearer. */
export const isLike = (one: { name: string }, other: { name: string }): boolean =>
  folded(one.name) === folded(other.name)

import { sum } from '../arithmetic'
import type { Duration, Effect } from '../effect'
import { bonusesFrom, figuresOf, joinDice } from './bonuses'
import type { Bonus, Target } from './stats'

/** An effect with its duration, in the form that a move keeps it and `tactics` speaks of it. */
export interface MoveEffect {
  name: string
  description: string
  bonuses: Bonus[]
  /** Added to the bearer's rolls to hit, damage and actions. */
  attack: number
  damage: number
  actions: number
  /** Dice that change the bearer's hit points at the end of their turn: `-1d6` burns. */
  hpPerRound: string
  /** The bearer's turns that it lasts; `null` if it is not counted in rounds. */
  rounds: number | null
  /** In place of `rounds`. */
  lasts?: Duration
}

const OWN_FIELDS = ['attack', 'damage', 'actions'] as const

export function effectIn(given: MoveEffect): Effect<Target> {
  const { name, description, bonuses, hpPerRound } = given
  const { modifiers, damageDice, eachRound } = figuresOf(bonuses)
  const own = OWN_FIELDS.flatMap((target) =>
    given[target] ? { target, value: given[target] } : [],
  )
  return {
    name,
    description,
    modifiers: [...modifiers, ...own],
    damageDice,
    eachRound: joinDice([hpPerRound, eachRound]),
  }
}

export const durationIn = ({ rounds, lasts }: Pick<MoveEffect, 'rounds' | 'lasts'>): Duration =>
  lasts ?? (rounds === null ? { kind: 'never' } : { kind: 'rounds', rounds })

export function lasting(lasts: Duration): Pick<MoveEffect, 'rounds' | 'lasts'> {
  if (lasts.kind === 'rounds') return { rounds: lasts.rounds }
  return lasts.kind === 'never' ? { rounds: null } : { rounds: null, lasts }
}

/** Its modifiers stay among the bonuses, in their order. */
export function moveEffectOf(effect: Effect<Target>, lasts: Duration): MoveEffect {
  const { name, description, eachRound: hpPerRound } = effect
  const bonuses = bonusesFrom({ ...effect, eachRound: '' })
  const own = { attack: 0, damage: 0, actions: 0 }
  return { name, description, bonuses, ...own, hpPerRound, ...lasting(lasts) }
}

/** With the figures that have fields of their own moved into them. */
export function inOwnFields(effect: MoveEffect): MoveEffect {
  const isOwn = ({ stat, skill, dice }: Bonus, field: string) => stat === field && !skill && !dice
  const total = (field: (typeof OWN_FIELDS)[number]) =>
    sum(effect.bonuses.map((bonus) => (isOwn(bonus, field) ? bonus.value : 0))) + effect[field]
  return {
    ...effect,
    bonuses: effect.bonuses.filter((bonus) => !OWN_FIELDS.some((field) => isOwn(bonus, field))),
    attack: total('attack'),
    damage: total('damage'),
    actions: total('actions'),
  }
}

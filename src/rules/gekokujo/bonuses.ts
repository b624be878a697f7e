import { sum } from '../arithmetic'
import type { Effect } from '../effect'
import type { Bonus, Target } from './stats'

export type Figures = Omit<Effect<Target>, 'name' | 'description'>

/** `2d6` and `-1` make `2d6-1`. */
export const joinDice = (parts: string[]): string =>
  parts.filter(Boolean).join('+').replaceAll('+-', '-')

/** A sheet keeps an effect's figures as one list of bonuses. */
export function figuresOf(bonuses: Bonus[]): Figures {
  const diceOf = (target: Bonus['stat']) =>
    joinDice(bonuses.map(({ stat, dice = '' }) => (stat === target ? dice : '')))
  return {
    modifiers: bonuses.flatMap(({ stat: target, value, skill, dice }) =>
      target === 'eachRound' || (dice && value === 0)
        ? []
        : { target, value, ...(skill && { skill }) },
    ),
    damageDice: diceOf('damage'),
    eachRound: diceOf('eachRound'),
  }
}

export function bonusesFrom({ modifiers, damageDice, eachRound }: Figures): Bonus[] {
  const ofDice = (stat: Bonus['stat'], dice: string) => (dice ? [{ stat, value: 0, dice }] : [])
  return [
    ...modifiers.map(({ target: stat, ...rest }) => ({ stat, ...rest })),
    ...ofDice('damage', damageDice),
    ...ofDice('eachRound', eachRound),
  ]
}

/** The 3 of an item's `1d8+3`. */
const isFlatDamage = ({ stat, skill, dice }: Bonus): boolean => stat === 'damage' && !skill && !dice

export const flatDamageOf = (bonuses: Bonus[]): number =>
  sum(bonuses.filter(isFlatDamage).map(({ value }) => value))

export const withFlatDamage = (bonuses: Bonus[], value: number): Bonus[] => [
  ...bonuses.filter((bonus) => !isFlatDamage(bonus)),
  ...(value === 0 ? [] : [{ stat: 'damage' as const, value }]),
]

/** Equal dice are counted together, largest first: `2d6+1d4+3`. Empty for an item with no dice. */
export function notationOf({ dice, bonuses }: { dice: number[]; bonuses: Bonus[] }): string {
  const bySides = Map.groupBy(
    dice.toSorted((a, b) => b - a),
    (sides) => sides,
  )
  const flat = dice.length > 0 ? flatDamageOf(bonuses) : 0
  const parts = [...bySides].map(([sides, { length }]) => `${length}d${sides}`)
  return joinDice([...parts, flat === 0 ? '' : String(flat)])
}

/** An item's bonuses but for the one that is written with its dice. */
export const besideDice = ({ dice, bonuses }: { dice: number[]; bonuses: Bonus[] }): Bonus[] =>
  dice.length > 0 ? withFlatDamage(bonuses, 0) : bonuses

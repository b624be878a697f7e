import { explain, type Term } from '../explained'
import {
  handOf,
  nonZero,
  penaltyOf,
  poolOf,
  trainingOf,
  type Attempt,
  type Hand,
  type Manner,
  type Rated,
} from './attempt'
import { partsOf, type Character, type Figure, type Part, type Source } from './character'
import { has, isHelpless } from './conditions'
import { modifierTerms, type Means } from './effects'
import { AIM_RAISES, type Aim } from './location'
import { armourTerms, termOf } from './sheet'
import type { Range, Sight } from './sight'
import type { Stance } from './turns'

export interface Manoeuvres {
  aim: Aim
  disarm: boolean
  feint: boolean
  extraDamage: number
  knockdown: boolean
  grapple: boolean
}

export const NO_MANOEUVRES: Manoeuvres = {
  aim: 'anywhere',
  disarm: false,
  feint: false,
  extraDamage: 0,
  knockdown: false,
  grapple: false,
}

export const raisesFor = (
  { aim, disarm, feint, extraDamage, knockdown }: Manoeuvres,
  legs: number,
): number =>
  AIM_RAISES[aim] + (disarm ? 3 : 0) + (feint ? 2 : 0) + extraDamage + (knockdown ? legs : 0)

export const dealsDamage = ({ disarm, grapple }: Manoeuvres): boolean => !disarm && !grapple

export function damageDice(
  attacker: Rated,
  weapon: Part<'weapon'>,
  { feint, extraDamage }: Manoeuvres,
  means: Means,
): Figure {
  const added = nonZero(
    { source: 'feint', value: feint ? attacker.stats.water.value : 0 },
    { source: 'raises', value: extraDamage },
    ...modifierTerms(attacker, 'damage', { ...means, weaponId: weapon.id }),
  )
  return poolOf([termOf(attacker.stats, weapon.element), ...added])
}

interface Footing {
  stance: Stance
  sight: Sight
  /** Dice from concentration, or from guarding. */
  extra: Term<Source>[]
}

const HIGHER_BY_FEET = 4

/** The condition alone, with no height given, is just high enough. */
export const heightOf = ({ state }: Character, feet = 0): number =>
  Math.max(feet, has(state, 'higher') ? HIGHER_BY_FEET : -Infinity)

export function attackHand(
  attacker: Rated,
  attempt: Attempt & Means,
  { stance, sight, extra, feetAbove }: Footing & { feetAbove: number },
): Hand {
  const { state, stats } = attacker
  const terms: Term<Source>[] = [
    { source: 'stance', value: stance === 'attack' ? stats.fire.value : 0 },
    { source: 'higher', value: Number(feetAbove >= HIGHER_BY_FEET) },
    { source: 'prone', value: has(state, 'prone') ? -2 : 0 },
    ...modifierTerms(attacker, 'attack', attempt),
    ...extra,
  ]
  return handOf(attacker, attempt, { sight, extra: terms })
}

export function defenceHand(
  defender: Rated,
  manner: Manner,
  {
    stance,
    sight,
    extra,
    range,
    melee,
    grapple,
    isDown = false,
  }: Footing & { range: Range; melee: boolean; grapple: boolean; isDown?: boolean },
): Hand {
  const { state, stats } = defender
  const armour = armourTerms(defender)
  if (isDown || isHelpless(state))
    return { dice: poolOf(grapple ? [] : armour), explodes: false, penalty: explain([]) }

  const { terms, explodes } = trainingOf(defender, manner, 2)
  const byStance = {
    basic: 0,
    attack: -stats.fire.value,
    defence: stats.earth.value,
    concentration: stats.metal.value,
  }
  const added = nonZero(
    { source: 'stance', value: byStance[stance] },
    { source: 'prone', value: melee && has(state, 'prone') ? -2 : 0 },
    ...extra,
    ...modifierTerms(defender, 'dice', manner),
    { source: 'modifier', value: manner.dice },
  )
  const own = stats.defence.terms.filter(({ source }) => !grapple || source !== 'armour')
  return {
    dice: poolOf([...own, ...terms, ...added]),
    explodes,
    penalty: penaltyOf(defender, { ...manner, range }, { sight }),
  }
}

export const guardedBy = (fire: number): Term<Source> => ({ source: 'guard', value: fire })
export const guarding = (fire: number): Term<Source> => ({
  source: 'guard',
  value: 0 - (fire >> 1),
  working: `${fire} ÷ 2`,
})
export const canGuardIn = (stance: Stance): boolean => stance === 'basic' || stance === 'defence'

/** An adept of the Great Limit answers a miss at once and for nothing. Others need an ability. */
export function counterOf(
  { build, state }: Character,
  stance: Stance,
): 'automatic' | 'offered' | null {
  const styles = partsOf(build, 'style')
  if (isHelpless(state) || has(state, 'entangled') || stance === 'attack') return null
  if (styles.some(({ nature, level }) => nature === 'greatLimit' && level > 0)) return 'automatic'
  const abilities = [...partsOf(build, 'perk'), ...styles.flatMap(({ techniques }) => techniques)]
  return stance === 'defence' && abilities.some(({ counterattack }) => counterattack)
    ? 'offered'
    : null
}

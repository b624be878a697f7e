import { sum } from '../arithmetic'
import { adjustTo, explain, type Explained, type Term } from '../explained'
import type { FatigueLevel } from '../travel/fatigue'
import type { TravelMode } from '../travel/pace'
import { levelOf } from './advancement'
import { halved } from './damage'
import { effectsOf, termsOf } from './effects'
import { afterMoving, staminaOf, type Load } from './fatigue'
import type { Hero } from './hero'
import type { Rules } from './house-rules'
import { isAtHand, tenthsOf } from './item'
import { half } from './rounding'
import { DERIVATIONS, STATS, type Attribute, type Derived, type Source, type Stat } from './stats'

type Figure = Explained<Source>

/** Everything that follows from a hero's build, gear and state. */
export interface Sheet {
  stats: Record<Stat, Figure>
  level: Figure
  /** At 0 the hero is down. */
  hp: Figure
  mass: Figure
  load: Load
}

/** The order is fixed: attribute bonuses, fatigue, derivation, flat bonuses, overload. */
export function sheetOf(hero: Hero, rules: Rules): Sheet {
  const effects = effectsOf(hero)
  const fatigue = hero.state.fatigue.level

  const withBonuses = (stat: Stat, first: Term<Source>): Figure => {
    const figure = explain([first, ...termsOf(effects, [stat])])
    return figure.value < 0 ? adjustTo(figure, 0, { source: 'minimum' }) : figure
  }
  const overridden = (stat: Stat, figure: Figure): Figure => {
    const override = hero.build.overrides[stat]
    if (!override) return figure
    return adjustTo(figure, override.value, { source: 'override', name: override.reason })
  }
  const attribute = (name: Attribute, level = fatigue): Figure => {
    const figure = withBonuses(name, { source: 'base', value: hero.build.attributes[name] })
    const tires = name === 'strength' || name === 'dexterity'
    return overridden(name, tires ? tired(figure, level) : figure)
  }
  const derived = (name: Derived, level = fatigue): Figure => {
    const [source, factor] = DERIVATIONS[name]
    return withBonuses(name, scaled(source, attribute(source, level).value, factor))
  }

  const mass = massOf(hero)
  const capacityLevel = rules.fatigueLowersCapacity ? fatigue : 'fresh'
  const capacity = overridden('capacity', derived('capacity', capacityLevel))
  const load = loadOf(mass.value, capacity.value)

  const stat = (name: Stat): Figure => {
    if (name === 'capacity') return capacity
    if (!isDerived(name)) return attribute(name)
    const slowed = load !== 'normal' && (name === 'evasion' || name === 'initiative')
    return overridden(name, slowed ? halved(derived(name), 'overload') : derived(name))
  }
  const stats = Object.fromEntries(STATS.map((name) => [name, stat(name)])) as Sheet['stats']
  const hp = hitPoints(stats.maxHp.value, hero.state.damage)
  return { stats, level: levelOf(hero.spentXp, rules), hp, mass, load }
}

/** The hero after so many minutes on the move. */
export function afterTravel(hero: Hero, minutes: number, mode: TravelMode, rules: Rules): Hero {
  const fatigue = afterMoving(hero.state.fatigue, minutes, (level) => {
    const atLevel = { ...hero.state, fatigue: { ...hero.state.fatigue, level } }
    return staminaOf(sheetOf({ ...hero, state: atLevel }, rules).load, mode, rules)
  })
  return { ...hero, state: { ...hero.state, fatigue } }
}

/** Damage past zero is kept on record, but healing starts from zero. */
export const damageAfter = (damage: number, maxHp: number, by: number): number =>
  Math.max(0, (by > 0 ? Math.min(damage, maxHp) : damage) - by)

const isDerived = (stat: Stat): stat is Derived => stat in DERIVATIONS

/** A mass equal to the capacity is no overload. */
function loadOf(mass: number, capacity: number): Load {
  if (mass > 2 * capacity) return 'double'
  return mass > capacity ? 'overloaded' : 'normal'
}

function scaled(source: Attribute, value: number, factor: number): Term<Source> {
  if (factor === 1) return { source, value }
  return factor === 0.5
    ? { source, value: half(value), working: `${value} ÷ 2` }
    : { source, value: value * factor, working: `${value} × ${factor}` }
}

function tired(figure: Figure, level: FatigueLevel): Figure {
  if (level === 'fresh') return figure
  if (level === 'fatigued') return halved(figure, 'fatigue')
  return adjustTo(figure, Math.min(1, figure.value), { source: 'fatigue' })
}

export function hitPoints(max: number, damage: number): Figure {
  const figure = explain<Source>([{ source: 'maxHp', value: max }])
  const hurt = damage > 0 ? adjustTo(figure, max - damage, { source: 'damage' }) : figure
  return hurt.value < 0 ? adjustTo(hurt, 0, { source: 'minimum' }) : hurt
}

function massOf({ build, items }: Hero): Figure {
  const inTenths: Term<Source>[] = [
    ...items.filter(isAtHand).map(({ name, mass, quantity }) => ({
      source: 'item' as const,
      name,
      value: tenthsOf(mass) * quantity,
      ...(quantity > 1 && { working: `${quantity} × ${tenthsOf(mass) / 10}` }),
    })),
    { source: 'unlistedLoad' as const, value: tenthsOf(build.unlistedLoad) },
  ].filter((term) => term.value > 0)
  return {
    value: sum(inTenths.map((term) => term.value)) / 10,
    terms: inTenths.map((term) => ({ ...term, value: term.value / 10 })),
  }
}

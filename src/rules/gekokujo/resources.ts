import { adjustTo, explain, type Explained } from '../explained'
import type { Ability } from './ability'
import type { Hero, Override, Pool, RefreshRule, State } from './hero'
import type { Rules } from './house-rules'
import { isAtHand } from './item'
import { divide } from './rounding'
import type { Sheet } from './sheet'
import type { Source } from './stats'

/** Something limited that a hero draws on. */
export interface Reserve {
  pool: Pool
  kind: 'casts' | 'uses' | 'counter' | 'mythic'
  /** Empty for casts and mythic charges, which are named by their kind. */
  name: string
  level: number | null
  max: Explained<Source>
  left: number
  refresh: RefreshRule
}

/** An ability with the level of the skill or item that caps it. */
export interface BoundAbility extends Ability {
  parent: { id: string; name: string; level: number }
}

/** As written this runs out early: Wisdom 20 casts nothing from level 5. */
export function castsOf(
  magicPoints: number,
  level: number,
  rules: Rules,
  override?: Override,
): Explained<Source> {
  const working = `${magicPoints} ÷ (${level} × ${rules.castDivisor})`
  const value = divide(magicPoints, level * rules.castDivisor)
  const casts = explain<Source>([{ source: 'magicPoints', value, working }])
  if (override)
    return adjustTo(casts, override.value, { source: 'override', name: override.reason })
  return value === 0 && rules.alwaysOneCast ? adjustTo(casts, 1, { source: 'minimum' }) : casts
}

/** Those of the hero's skills, and of the items that they have at hand. */
export function abilitiesOf({ build, items }: Hero): BoundAbility[] {
  return [...build.skills, ...items.filter(isAtHand)].flatMap(({ id, name, level, abilities }) =>
    abilities.map((ability) => ({ ...ability, parent: { id, name, level: level ?? 0 } })),
  )
}

/** `undefined` for an unlimited technique. */
export function poolOf(ability: Ability): Pool | undefined {
  if (ability.kind === 'spell') return `casts/${ability.level}`
  return ability.uses === null ? undefined : `uses/${ability.id}`
}

export function reservesOf(hero: Hero, sheet: Sheet, rules: Rules): Reserve[] {
  const { build, state } = hero
  const abilities = abilitiesOf(hero)
  const spellLevels = new Set(abilities.flatMap((a) => (a.kind === 'spell' ? [a.level] : [])))
  const reserves: Reserve[] = []
  const add = (reserve: Omit<Reserve, 'left'>) => {
    const left = Math.max(0, reserve.max.value - (state.used[reserve.pool] ?? 0))
    reserves.push({ ...reserve, left })
  }
  const typed = (value: number) => explain<Source>([{ source: 'base', value }])

  for (const level of [...spellLevels].sort((a, b) => a - b)) {
    const max = castsOf(sheet.stats.magicPoints.value, level, rules, build.castOverrides[level])
    add({ pool: `casts/${level}`, kind: 'casts', name: '', level, max, refresh: 'rest' })
  }
  for (const { id, kind, name, level, uses } of abilities) {
    if (kind === 'technique' && uses !== null) {
      add({ pool: `uses/${id}`, kind: 'uses', name, level, max: typed(uses), refresh: 'rest' })
    }
  }
  for (const { id, name, level, max, refresh } of build.counters) {
    add({ pool: `counter/${id}`, kind: 'counter', name, level, max: typed(max), refresh })
  }
  if (build.mythicCharges > 0) {
    const [max, refresh] = [typed(build.mythicCharges), build.mythicRefresh]
    add({ pool: 'mythic', kind: 'mythic', name: '', level: null, max, refresh })
  }
  return reserves
}

/** A negative amount gives back. */
export function spend(state: State, pool: Pool, amount: number): State {
  const { [pool]: before = 0, ...others } = state.used
  const after = before + amount
  return { ...state, used: after > 0 ? { ...others, [pool]: after } : others }
}

export const leftOf = (reserves: Reserve[], pool: Pool): number =>
  reserves.find((reserve) => reserve.pool === pool)?.left ?? 0

/**
 * A spell that moves to a level of its own brings its spent casts along. One that joins other
 * spells shares what they have left, which refills nothing either.
 */
export function spendingAfterMove(hero: Hero, moved: Ability, from: number): State {
  const [{ state }, { id, level }] = [hero, moved]
  const isPeer = (other: Ability) => other.kind === 'spell' && other.level === level
  if (abilitiesOf(hero).some((other) => other.id !== id && isPeer(other))) return state
  const usedAt = (at: number) => state.used[`casts/${at}`] ?? 0
  return spend(state, `casts/${level}`, Math.max(0, usedAt(from) - usedAt(level)))
}

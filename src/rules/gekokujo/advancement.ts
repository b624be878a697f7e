import { range } from '../arithmetic'
import { explain, type Explained } from '../explained'
import type { Rules } from './house-rules'
import { divide, half } from './rounding'
import type { Source } from './stats'

export const XP_PER_LEVEL = 100
const LEVELS_PER_FEATURE = 5

export type Purchase = 'attribute' | 'skill' | 'ability'

const STEP_PRICES: Record<Purchase, (current: number) => number> = {
  attribute: (current) => 3 * current,
  skill: (current) => Math.max(1, current),
  ability: half,
}

/** Each step is priced and rounded by itself, so buying in bulk costs the same. */
export function priceOf(kind: Purchase, current: number, target: number): Explained<Source> {
  return explain(
    range(Math.max(0, target - current)).map((step) => ({
      source: 'step',
      value: STEP_PRICES[kind](current + step),
      working: `${current + step} → ${current + step + 1}`,
    })),
  )
}

/** Level comes from experience that is spent; an award alone raises nothing. */
export function levelOf(spentXp: number, rules: Rules): Explained<Source> {
  const value =
    rules.levelRounding === 'halfUp'
      ? divide(spentXp, XP_PER_LEVEL)
      : Math.floor(spentXp / XP_PER_LEVEL)
  return explain([{ source: 'spentXp', value, working: `${spentXp} ÷ ${XP_PER_LEVEL}` }])
}

/** Counts completed fives, so it does not round. */
export const featuresEarned = (skillLevel: number): number =>
  Math.floor(skillLevel / LEVELS_PER_FEATURE)

/** The Golarion spell circle that a spell level roughly matches; a hint only. */
export const circleOf = (spellLevel: number): number => Math.floor((spellLevel - 1) / 3)

/** Cantrips are circle 0. */
export const levelsOfCircle = (circle: number) => ({ from: 3 * circle + 1, to: 3 * circle + 3 })

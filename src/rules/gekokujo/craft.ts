import { sum } from '../arithmetic'
import { adjustTo, explain, type Explained } from '../explained'
import type { Rules } from './house-rules'
import { QUALITIES, type ItemDetails, type Quality } from './item'
import { half } from './rounding'
import type { Source } from './stats'

/** A material or a form. */
interface Part {
  id: string
  cost: number
  precious?: boolean
}

export interface Recipe {
  materials: Part[]
  forms: Part[]
  quality: Quality
}

const QUALITY_FACTORS: Record<Quality, number> = {
  low: 0.5,
  crude: 1,
  adequate: 2,
  fine: 3,
  masterpiece: 5,
}

const DAMAGE_DICE = [4, 6, 8, 10, 12, 20]

const isAtLeast = (quality: Quality, bar: Quality): boolean =>
  QUALITIES.indexOf(quality) >= QUALITIES.indexOf(bar)

/** Materials of one tier count once, but every distinct form counts. */
export function craftDifficulty(recipe: Recipe, rules: Rules): Explained<Source> {
  const distinctCosts = (parts: Part[]) => [...new Map(parts.map((p) => [p.id, p.cost])).values()]
  const term = (source: Source, costs: number[]) => ({
    source,
    value: sum(costs),
    ...(costs.length > 1 && { working: costs.join(' + ') }),
  })
  const materials = distinctCosts(recipe.materials)
  const parts = explain([
    term('materials', rules.materialTiers === 'eachTierOnce' ? [...new Set(materials)] : materials),
    term('forms', distinctCosts(recipe.forms)),
  ])
  const factor = QUALITY_FACTORS[recipe.quality]
  const working = `${parts.value} × ${factor}`
  return adjustTo(parts, half(parts.value * factor * 2), { source: 'quality', working })
}

/** The item's level is the check's total; the margin becomes points. A failure makes nothing. */
export function craftOutcome(total: number, difficulty: number) {
  return total >= difficulty ? { level: total, points: total - difficulty } : undefined
}

/** The text says that such work is penalised, and leaves the penalty to the GM. */
export const needsPenalty = (quality: Quality, magical: boolean): boolean =>
  !isAtLeast(quality, magical ? 'fine' : 'adequate')

/** Whether an artifact forged so can be dedicated to a deity or made personal. */
export const canBond = ({ materials, quality }: Recipe): boolean =>
  isAtLeast(quality, 'fine') && materials.some((material) => material.precious)

export type Improvement =
  | { kind: 'growDie'; index: number }
  | { kind: 'addDie' }
  | { kind: 'resistance' }
  | { kind: 'property'; name: string }

export const nextDie = (sides: number): number | undefined =>
  DAMAGE_DICE.find((larger) => larger > sides)

/** Spends one point; `undefined` if the die cannot grow. */
export function improve(item: ItemDetails, improvement: Improvement): ItemDetails | undefined {
  const paid = { ...item, points: item.points - 1 }
  switch (improvement.kind) {
    case 'growDie': {
      const sides = nextDie(item.dice[improvement.index] ?? Infinity)
      return sides ? { ...paid, dice: item.dice.with(improvement.index, sides) } : undefined
    }
    case 'addDie':
      return { ...paid, dice: [...item.dice, Math.min(...DAMAGE_DICE)] }
    case 'property':
      return { ...paid, properties: [...item.properties, improvement.name] }
    case 'resistance': {
      const stat = 'physicalResistance'
      const had = sum(item.bonuses.map((bonus) => (bonus.stat === stat ? bonus.value : 0)))
      const others = item.bonuses.filter((bonus) => bonus.stat !== stat)
      return { ...paid, bonuses: [{ stat, value: had + 1 }, ...others] }
    }
  }
}

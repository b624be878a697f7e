import { explain, type Explained } from '../explained'
import type { Rules } from './house-rules'
import type { Enchantment, ItemDetails } from './item'
import type { Source } from './stats'

/** The first enchantment ignores the item's level; each later one pays it again. */
export function enchantDifficulty(
  itemLevel: number,
  enchantments: number,
  spellLevel: number,
  rules: Rules,
): Explained<Source> {
  const counted = rules.enchantmentCount === 'existingOnly' ? enchantments : enchantments + 1
  return explain([
    { source: 'itemLevel', value: itemLevel * counted, working: `${itemLevel} × ${counted}` },
    { source: 'spellLevel', value: spellLevel * 2, working: `${spellLevel} × 2` },
  ])
}

export const levelAfterEnchanting = (itemLevel: number, spellLevel: number): number =>
  Math.max(spellLevel, itemLevel + 1)

export function enchant(item: ItemDetails, enchantment: Enchantment): ItemDetails {
  return {
    ...item,
    level: levelAfterEnchanting(item.level ?? 0, enchantment.level),
    enchantments: [...item.enchantments, enchantment],
  }
}

import { CONDITIONS, type Condition, type ItemDetails } from './item'

export const isWorse = (condition: Condition, than: Condition): boolean =>
  CONDITIONS.indexOf(condition) > CONDITIONS.indexOf(than)

/** Whatever makes an item worse dispels it, and no repair brings the magic back. */
export function settled<Details extends Pick<ItemDetails, 'condition' | 'enchantments'>>(
  item: Details,
  was: Condition,
): Details {
  if (!isWorse(item.condition, was)) return item
  return { ...item, enchantments: item.enchantments.map((each) => ({ ...each, dispelled: true })) }
}

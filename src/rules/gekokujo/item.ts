import { explain, type Explained } from '../explained'
import type { Ability } from './ability'
import { besideDice } from './bonuses'
import { divide, half } from './rounding'
import type { Bonus, Source } from './stats'

export const ITEM_TYPES = [
  'weapon',
  'shield',
  'lightArmour',
  'mediumArmour',
  'heavyArmour',
  'helmet',
  'headwear',
  'amulet',
  'cloak',
  'belt',
  'bracers',
  'gloves',
  'ring',
  'boots',
  'consumable',
  'material',
  'tool',
  'other',
] as const
export type ItemType = (typeof ITEM_TYPES)[number]

/** Baggage rides on the mounts or lies in a stash, and weighs on nobody. */
export const ITEM_PLACES = ['worn', 'belt', 'pack', 'baggage'] as const
export type ItemPlace = (typeof ITEM_PLACES)[number]

export const QUALITIES = ['low', 'crude', 'adequate', 'fine', 'masterpiece'] as const
export type Quality = (typeof QUALITIES)[number]

export const CONDITIONS = ['whole', 'damaged', 'destroyed'] as const
export type Condition = (typeof CONDITIONS)[number]

export type Mass = 'none' | 'light' | number

export interface Enchantment {
  spell: string
  level: number
  effect: string
  bonuses: Bonus[]
  /** Damage dispels it for good; it stays listed as the item's history. */
  dispelled: boolean
}

export type Bond = { kind: 'dedicated'; deity: string } | { kind: 'personal'; ownerId: string }

interface Artifact {
  powers: string
  bond: Bond | null
}

export interface ItemDetails {
  name: string
  type: ItemType
  /** Whatever the dice and bonuses do not say. */
  characteristic: string
  /** The sides of each damage die, since each is improved by itself. */
  dice: number[]
  bonuses: Bonus[]
  properties: string[]
  durability: number
  mass: Mass
  level: number | null
  quality: Quality | null
  /** The GM's words for what poor work costs. */
  penalty: string
  description: string
  condition: Condition
  /** The crafting margin that is not yet spent. */
  points: number
  enchantments: Enchantment[]
  abilities: Ability[]
  artifact: Artifact | null
}

export interface Item extends ItemDetails {
  id: string
  place: ItemPlace
  quantity: number
}

export const BLANK_ITEM: Omit<ItemDetails, 'name'> = {
  type: 'other',
  characteristic: '',
  dice: [],
  bonuses: [],
  properties: [],
  durability: 0,
  mass: 'none',
  level: null,
  quality: null,
  penalty: '',
  description: '',
  condition: 'whole',
  points: 0,
  enchantments: [],
  abilities: [],
  artifact: null,
}

/** Mass is summed in whole tenths, so that fifteen light items are exactly 1.5. */
export function tenthsOf(mass: Mass): number {
  if (mass === 'none') return 0
  return mass === 'light' ? 1 : Math.round(mass * 10)
}

export const isAtHand = (item: Item): boolean =>
  item.place !== 'baggage' && item.condition !== 'destroyed' && item.quantity > 0

export const isWorn = (item: Item): boolean => item.place === 'worn' && isAtHand(item)

export const liveEnchantments = (item: ItemDetails): Enchantment[] =>
  item.enchantments.filter((enchantment) => !enchantment.dispelled)

/** What tells a thing from others of its name. */
export interface Marks {
  spells: string[]
  condition: Condition
}

export const marksOf = (item: ItemDetails): Marks => ({
  spells: liveEnchantments(item).map(({ spell }) => spell),
  condition: item.condition,
})

export const isWeapon = ({ type, dice }: ItemDetails): boolean =>
  type === 'weapon' || (type !== 'consumable' && dice.length > 0)

/** A damaged item gives half of each bonus; the originals wait for its repair. */
export const weakened = ({ condition }: ItemDetails, bonuses: Bonus[]): Bonus[] =>
  condition === 'whole'
    ? bonuses
    : bonuses.map((bonus) => (bonus.value > 0 ? { ...bonus, value: half(bonus.value) } : bonus))

/** All but the one that is written with its dice. */
export const bonusesOf = (item: ItemDetails): Bonus[] =>
  weakened(item, [...besideDice(item), ...liveEnchantments(item).flatMap((each) => each.bonuses)])

/** Only an exceptional case, which is the GM's word, harms these. */
export const resistsHarm = (item: ItemDetails): boolean =>
  item.quality === 'masterpiece' || Boolean(item.artifact?.bond)

/** The first blow damages and dispels; the second destroys. */
export function harm(item: ItemDetails): ItemDetails {
  return {
    ...item,
    condition: item.condition === 'whole' ? 'damaged' : 'destroyed',
    enchantments: item.enchantments.map((enchantment) => ({ ...enchantment, dispelled: true })),
  }
}

/** Low-quality gear comes out of every fight damaged, but wear never destroys it. */
export const wearsOut = (item: Item): boolean =>
  isWorn(item) && item.quality === 'low' && item.condition === 'whole'

export function sunderDifficulty(
  { durability, mass }: Pick<ItemDetails, 'durability' | 'mass'>,
  evasion: number,
): Explained<Source> {
  const tenths = tenthsOf(mass)
  return explain([
    {
      source: 'durability',
      value: divide(durability * tenths, 10),
      working: `${durability} × ${tenths / 10}`,
    },
    { source: 'evasion', value: evasion },
  ])
}

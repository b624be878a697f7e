import type { ItemType } from './item'

// The text calls these prices approximate, so each campaign gets an editable copy.

export const MATERIALS = {
  wood: 2,
  clay: 2,
  iron: 4,
  bronze: 4,
  copper: 4,
  rareWood: 4,
  leather: 4,
  webSilk: 4,
  steel: 6,
  alloy: 6,
  stone: 6,
  demonHide: 6,
  gems: 8,
  preciousMetal: 8,
  adamantine: 12,
  divineRemains: 12,
} as const

export const PRECIOUS_MATERIALS: readonly string[] = ['gems', 'preciousMetal']

export const FORMS = {
  weapon: 2,
  shield: 2,
  cloak: 2,
  bow: 2,
  potion: 2,
  fineFood: 2,
  belt: 2,
  armour: 3,
  scroll: 3,
  plate: 4,
  exoticWeapon: 4,
  crossbow: 4,
  amulet: 4,
  ring: 4,
  wand: 6,
  otherMagic: 6,
  jewellery: 6,
  simpleFirearm: 6,
  simpleMechanism: 8,
  advancedFirearm: 8,
  repeatingCrossbow: 8,
  complexMechanism: 10,
  book: 10,
} as const

export type StockPart = keyof typeof MATERIALS | keyof typeof FORMS

const TYPES: Record<string, ItemType> = {
  weapon: 'weapon',
  bow: 'weapon',
  exoticWeapon: 'weapon',
  crossbow: 'weapon',
  repeatingCrossbow: 'weapon',
  simpleFirearm: 'weapon',
  advancedFirearm: 'weapon',
  shield: 'shield',
  armour: 'mediumArmour',
  plate: 'heavyArmour',
  cloak: 'cloak',
  belt: 'belt',
  amulet: 'amulet',
  ring: 'ring',
  potion: 'consumable',
  fineFood: 'consumable',
  scroll: 'consumable',
} satisfies Partial<Record<keyof typeof FORMS, ItemType>>

/** What the first form that says so makes an item, until the GM says otherwise. */
export const typeOfForms = (formIds: string[]): ItemType =>
  formIds.flatMap((id) => TYPES[id] ?? [])[0] ?? 'other'

import { sum } from '../arithmetic'
import { isAtHand, isWorn, type Item, type ItemType } from './item'

const ARMOUR: ItemType[] = ['lightArmour', 'mediumArmour', 'heavyArmour']
const BELT_LOOPS = 4

const SLOTS = {
  armour: [ARMOUR, 1],
  head: [['helmet', 'headwear'], 1],
  neck: [['amulet'], 1],
  cloak: [['cloak'], 1],
  belt: [['belt'], 1],
  bracers: [['bracers'], 1],
  gloves: [['gloves'], 1],
  rings: [['ring'], 8],
  boots: [['boots'], 1],
} satisfies Record<string, [types: ItemType[], room: number]>

const CLASHES = {
  ringsWithGloves: [['ring'], ['gloves']],
  bracersWithArmour: [['bracers'], ARMOUR],
  bootsWithHeavyArmour: [['boots'], ['heavyArmour']],
} satisfies Record<string, [ItemType[], ItemType[]]>

export const isForWearing = (type: ItemType): boolean =>
  !['consumable', 'material', 'tool', 'other'].includes(type)

type Slot = keyof typeof SLOTS

/** The types that must come off for this one to go on, where its slot holds only one thing. */
export const rivalsOf = (type: ItemType): ItemType[] =>
  Object.values<[ItemType[], number]>(SLOTS).find(
    ([types, room]) => room === 1 && types.includes(type),
  )?.[0] ?? []

export type WearingWarning =
  | { kind: 'slotFull'; slot: Slot; room: number }
  | { kind: keyof typeof CLASHES | 'beltFull' | 'notForBelt' }

/** The wearing rules only ever warn. */
export function wearingWarnings(items: Item[]): WearingWarning[] {
  const count = (chosen: Item[]) => sum(chosen.map((item) => item.quantity))
  const worn = (types: ItemType[]) =>
    count(items.filter((item) => isWorn(item) && types.includes(item.type)))
  const onBelt = items.filter((item) => item.place === 'belt' && isAtHand(item))

  const warnings: WearingWarning[] = []
  for (const slot of Object.keys(SLOTS) as Slot[]) {
    const [types, room] = SLOTS[slot]
    if (worn(types) > room) warnings.push({ kind: 'slotFull', slot, room })
  }
  for (const kind of Object.keys(CLASHES) as (keyof typeof CLASHES)[]) {
    if (CLASHES[kind].every((types) => worn(types) > 0)) warnings.push({ kind })
  }
  if (count(onBelt) > BELT_LOOPS) warnings.push({ kind: 'beltFull' })
  if (onBelt.some((item) => item.type !== 'consumable')) warnings.push({ kind: 'notForBelt' })
  return warnings
}

import type { SheetItem } from '@api/gekokujo/packed-sheet'
import { notationOf, besideDice } from '@rules/gekokujo/bonuses'
import { BLANK_ITEM, type Item, type ItemPlace } from '@rules/gekokujo/item'
import { isForWearing, wearingWarnings } from '@rules/gekokujo/wearing'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { meaning, type Meaning, type Told } from '../sheet/meanings'
import type { Section } from '../sheet/sections'

const PLACES: Partial<Record<Section, ItemPlace>> = {
  worn: 'worn',
  belt: 'belt',
  pack: 'pack',
  baggage: 'baggage',
}

function tell(given: SheetItem): Told {
  const item = { ...BLANK_ITEM, ...given }
  const { name, type, quantity = 1, place, mass } = item
  return [
    quantity > 1 ? `${name} × ${quantity}` : name,
    ...(type === 'other' ? [] : [GEKOKUJO_WORDS[`itemType.${type}`]]),
    ...(item.dice.length > 0 ? [notationOf(item)] : []),
    ...besideDice(item).flatMap(({ stat, value, dice }) => [
      GEKOKUJO_WORDS[`source.${stat}`],
      dice ?? `${value > 0 ? '+' : ''}${value}`,
    ]),
    ...(typeof mass === 'number' ? [GEKOKUJO_WORDS.mass, String(mass)] : []),
    ...(place ? [GEKOKUJO_WORDS[`place.${place}`]] : []),
  ]
}

/** A sheet's items, and where each of them is. */
export class Gear {
  private readonly listed: { item: SheetItem; section: Section | undefined; told: Told }[] = []

  add(item: SheetItem, section: Section | undefined): Meaning {
    const place = section && PLACES[section]
    if (place) item.place ??= place
    if (section === 'weapons' && !item.type) item.type = 'weapon'
    if (section === 'armour' && !item.type) item.type = 'lightArmour'
    // It is worded at the end, when it is known what is worn.
    const told: Told = []
    this.listed.push({ item, section, told })
    return meaning('item', told)
  }

  /** What is made for wearing is put on while there is room, unless the sheet lists what is worn apart. */
  private dress(): void {
    const under = (...sections: Section[]) =>
      this.listed.some(({ section }) => section && sections.includes(section))
    const isListedApart = under('worn') || (under('outfit') && under('gear'))
    const worn: Item[] = []
    const asItem = (item: SheetItem): Item => ({
      ...BLANK_ITEM,
      quantity: 1,
      ...item,
      abilities: [],
      id: '',
      place: 'worn',
    })
    for (const { item } of this.listed)
      if (item.place === 'worn' && item.type !== 'weapon') worn.push(asItem(item))

    for (const { item, section } of this.listed) {
      const { type = 'other', place, condition } = item
      const isInPack =
        isListedApart && section !== 'outfit' && section !== 'weapons' && section !== 'armour'
      if (place || isInPack || !isForWearing(type) || condition === 'destroyed') continue
      if (type !== 'weapon') {
        const isSecondShield = type === 'shield' && worn.some((each) => each.type === 'shield')
        if (
          isSecondShield ||
          wearingWarnings([...worn, asItem(item)]).length > wearingWarnings(worn).length
        )
          continue
        worn.push(asItem(item))
      }
      item.place = 'worn'
    }
  }

  finish(dresses: boolean): SheetItem[] {
    if (dresses) this.dress()
    for (const { item, told } of this.listed) told.push(...tell(item))
    return this.listed.map(({ item }) => item)
  }
}

import type { SheetItem } from '@api/gekokujo/packed-sheet'
import { BLANK_ITEM, type Item } from '@rules/gekokujo/item'
import { isForWearing, wearingWarnings } from '@rules/gekokujo/wearing'
import type { Section } from '../sheet/sections'

export interface Listed {
  item: SheetItem
  /** The heading that it stands under. */
  section: Section | undefined
}

/** More than a body has room for; a sheet that says it wears more is given nothing further. */
const MOST_WORN = 30

const asWorn = (item: SheetItem): Item => ({
  ...BLANK_ITEM,
  quantity: 1,
  ...item,
  abilities: [],
  id: '',
  place: 'worn',
})

/**
 * What is made for wearing is put on while there is room, unless the sheet lists what is worn apart.
 * Returns what found no room.
 */
export function dress(listed: Listed[]): SheetItem[] {
  const under = (wanted: Section) => listed.some(({ section }) => section === wanted)
  const isListedApart = under('worn') || (under('outfit') && under('gear'))
  const worn = listed.flatMap(({ item }) =>
    item.place === 'worn' && item.type !== 'weapon' ? asWorn(item) : [],
  )
  const hasRoomFor = (item: Item) =>
    worn.length < MOST_WORN &&
    !(item.type === 'shield' && worn.some(({ type }) => type === 'shield')) &&
    wearingWarnings([...worn, item]).length === wearingWarnings(worn).length

  const left: SheetItem[] = []
  for (const { item, section } of listed) {
    const { type = 'other', place, condition } = item
    const isInPack =
      isListedApart && section !== 'outfit' && section !== 'weapons' && section !== 'armour'
    if (place || isInPack || !isForWearing(type) || condition === 'destroyed') continue
    if (type !== 'weapon' && !hasRoomFor(asWorn(item))) {
      left.push(item)
      continue
    }
    if (type !== 'weapon') worn.push(asWorn(item))
    item.place = 'worn'
  }
  return left
}

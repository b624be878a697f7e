import { LIMITS } from '@api/base/fields'
import { sheetItem, type SheetItem } from '@api/gekokujo/packed-sheet'
import { Report } from '../reading'
import { readCounted, readItemRecord } from './item'
import { readLooseItem } from './loose-item'

const LEAST_FIELDS = 3

/** A line in the rule text's form. What does not fit its field becomes the description. */
export function readItemForm(typed: string): SheetItem | undefined {
  const line = typed.replace(/\s+/g, ' ').trim()
  const record = readItemRecord(line, new Report(''))
  const read =
    record ?? (line.split(' / ').length >= LEAST_FIELDS ? readLooseItem(line) : undefined)
  return sheetItem.safeParse(read).data
}

/** A line of loot: the rule text's form, or else a name with perhaps a count, as in `Стрелы ×20`. */
export function readLootLine(line: string): SheetItem {
  const counted = { ...readCounted(line), abilities: [] }
  return (
    readItemForm(line) ??
    sheetItem.safeParse(counted).data ?? {
      name: line.slice(0, LIMITS.name).toWellFormed(),
      description: line,
      abilities: [],
    }
  )
}

/** What the GM types for a new item: the rule text's form, or a player's own words. */
export const readNewItem = (typed: string): SheetItem =>
  readItemForm(typed) ??
  sheetItem.safeParse(readLooseItem(typed.trim())).data ?? { name: typed, abilities: [] }

export function lootName(line: string): string {
  const { name = line, quantity = 1 } = readItemForm(line) ?? {}
  return quantity > 1 ? `${name} ×${quantity}` : name
}

import type { Ability } from '@rules/gekokujo/hero'
import type { Item } from '@rules/gekokujo/item'
import type { Reader, Where } from '@main/store/rows'
import { abilities, items } from '@main/store/schema'

export const abilitiesBoundTo = (rows: Reader, parent: Where<typeof abilities>): Ability[] =>
  rows.list(abilities, parent).map(({ skillId, itemId, ...ability }) => ability)

export const itemsWhere = (rows: Reader, where: Where<typeof items>): Item[] =>
  rows
    .list(items, where)
    .filter((row) => row.quantity > 0)
    .map(({ id, place, quantity, details }) => ({
      ...details,
      id,
      place,
      quantity,
      abilities: abilitiesBoundTo(rows, { itemId: id }),
    }))

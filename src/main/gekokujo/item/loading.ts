import type { Reader, Where } from '@main/store/rows'
import { abilities, items } from '@main/store/schema'
import type { Ability } from '@rules/gekokujo/ability'
import type { Item } from '@rules/gekokujo/item'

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

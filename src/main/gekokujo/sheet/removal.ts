import type { Context, View } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import {
  counters,
  encounters,
  heroMoves,
  items,
  offers,
  skills,
  tasks,
  traits,
  xpEntries,
} from '@main/store/schema'
import { removeItem } from '../item/items'
import { removeSkill } from '../skill/removal'

/** Whether a hero has paid for an auto-battle, or helped another to. */
export const hasAutoBattles = ({ rows }: View, heroId: string): boolean =>
  rows.count(offers, { heroId }) > 0 ||
  rows.list(encounters).some(({ charged }) => heroId in charged) ||
  rows
    .list(offers)
    .some(({ bid }) => bid.kind === 'hp' && bid.helpers.some((h) => h.heroId === heroId))

export function removeHeroParts({ rows }: Context, heroId: string): void {
  for (const { id } of rows.list(skills, { heroId })) removeSkill(rows, id)
  for (const { id } of rows.list(items, { heroId })) removeItem(rows, id)
  for (const table of [traits, counters, xpEntries, tasks, heroMoves])
    removeWhere(rows, table, { heroId })
}

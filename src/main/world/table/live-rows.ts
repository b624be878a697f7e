import { readOdds } from '@api/base/dice'
import type { Absence } from '@api/world/table'
import type { Context, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { eventRows, eventTables, terrains } from '@main/store/schema'
import { covers, isSpent, rangedByWeight } from '@rules/travel/tables'

export type EventRow = Row<typeof eventRows>

/** The table that a row cannot do without: it has no foes, and no words or only a lead-in. */
export const neededBy = ({ nestedId, text, foes }: EventRow): string | null =>
  foes.length === 0 && /(^|:)\s*$/.test(text) ? nestedId : null

/** Why a row can come up nowhere and at no hour; `null` if it can. */
export function absenceOf(view: View, row: EventRow): Absence | null {
  const [{ terrainIds }, needed] = [row, neededBy(row)]
  if (isSpent(row)) return 'used'
  if (terrainIds.length > 0 && !terrainIds.some((id) => view.rows.find(terrains, id))) {
    return 'terrainGone'
  }
  return needed && liveRowsOf(view, needed).length === 0 ? 'nestedSpent' : null
}

/** The rows that a table's die can bring, with their faces. The editor and the draw share these. */
export function liveRowsOf(view: View, tableId: string): EventRow[] {
  const { die } = view.rows.get(eventTables, tableId)
  const live = view.rows.list(eventRows, { tableId }).filter((row) => !absenceOf(view, row))
  if (die === null) return rangedByWeight(live)
  const { outcomes } = readOdds(die)
  return live.filter((row) => outcomes.some(({ total }) => covers(row, total)))
}

export function markRows({ rows }: Context, ids: string[], used: boolean): void {
  for (const id of ids) if (rows.find(eventRows, id)) rows.update(eventRows, id, { used })
}

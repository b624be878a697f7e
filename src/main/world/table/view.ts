import { readOdds } from '@api/base/dice'
import type { TableView } from '@api/world/table'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { eventRows, type eventTables } from '@main/store/schema'
import { chancesOf, faultsOf, totalWeight } from '@rules/travel/tables'
import { absenceOf, liveRowsOf } from './live-rows'

export function viewTable(view: View, table: Row<typeof eventTables>): TableView {
  const all = view.rows.list(eventRows, { tableId: table.id })
  const live = liveRowsOf(view, table.id)
  const outcomes = table.die === null ? undefined : readOdds(table.die).outcomes
  const sides = totalWeight(live)
  const { chances, taken } = outcomes
    ? chancesOf(live, outcomes)
    : { chances: live.map(({ weight }) => weight / sides), taken: 1 }
  const byId = new Map(live.map(({ id, range }, i) => [id, { range, chance: chances[i] ?? 0 }]))
  return {
    ...table,
    ...(outcomes ? faultsOf(all, outcomes) : { gaps: [], overlaps: [] }),
    rows: all.map((each) => {
      const { tableId, ...row } = each
      const { range, chance } = byId.get(row.id) ?? {
        range: outcomes ? row.range : null,
        chance: 0,
      }
      const withRerolls = chance && chance / taken
      return { ...row, range, chance, withRerolls, absence: absenceOf(view, each) }
    }),
  }
}

import type { TableView } from '@api/world/table'
import { outcomesOfDie, type Shelf } from '@rules/tables/shelf'
import type { Table } from '@rules/tables/table'
import { chancesOf, faultsOf, totalWeight } from '@rules/travel/tables'
import type { EventRow } from './shelf'

export function viewTable(shelf: Shelf, table: Omit<Table, 'rows'>, all: EventRow[]): TableView {
  const live = shelf.liveRows(table.id)
  const outcomes = table.die === null ? undefined : outcomesOfDie(table.die)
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
      return { ...row, range, chance, withRerolls, absence: shelf.absenceOf(each) }
    }),
  }
}

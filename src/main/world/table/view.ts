import { ROWS_TO_A_PAGE, type TablePage, type TableView } from '@api/world/table'
import { outcomesOfDie, type Shelf } from '@rules/tables/shelf'
import type { Table } from '@rules/tables/table'
import { chancesOf, covers, faultsOf, totalWeight } from '@rules/travel/tables'
import { fold } from '@wording/base/fold'
import type { EventRow } from './shelf'

type Head = Omit<Table, 'rows'>

export function viewTable(shelf: Shelf, table: Head, all: EventRow[], shown = all): TableView {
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
    rows: shown.map((each) => {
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

export function pageOfTable(
  shelf: Shelf,
  table: Head,
  all: EventRow[],
  { from, ids }: { from: number; ids?: string[] | undefined },
): TablePage {
  const wanted = new Set(ids)
  const shown = ids
    ? all.filter(({ id }) => wanted.has(id))
    : all.slice(from, from + ROWS_TO_A_PAGE)
  return {
    ...viewTable(shelf, table, all, shown),
    size: all.length,
    weight: totalWeight(all),
    sides: totalWeight(all.filter((row) => !shelf.absenceOf(row))),
    canBeRolled: shelf.liveRows(table.id).length > 0,
  }
}

export function seekRows({ rows }: TableView, text: string): string[] {
  const words = fold(text.trim())
  return rows
    .filter(
      (row) =>
        covers(row, Number(words)) || fold([row.text, ...row.cells].join(' ')).includes(words),
    )
    .map(({ id }) => id)
}

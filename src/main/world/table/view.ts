import { readOdds } from '@api/base/dice'
import type { TableView } from '@api/world/table'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { eventRows, type eventTables } from '@main/store/schema'
import { isSpent, rangedByWeight, review, totalWeight } from '@rules/travel/tables'

export function viewTable(view: View, table: Row<typeof eventTables>): TableView {
  const rows = view.rows.list(eventRows, { tableId: table.id }).map(({ tableId, ...row }) => row)
  if (table.die !== null) {
    const { chances, ...faults } = review(rows, readOdds(table.die).outcomes)
    const chanceOf = (row: (typeof rows)[number], index: number) =>
      isSpent(row) ? 0 : (chances[index] ?? 0)
    return {
      ...table,
      ...faults,
      rows: rows.map((row, i) => ({ ...row, chance: chanceOf(row, i) })),
    }
  }

  const open = rangedByWeight(rows.filter((row) => !isSpent(row)))
  const [byId, sides] = [new Map(open.map((row) => [row.id, row])), totalWeight(open)]
  return {
    ...table,
    gaps: [],
    overlaps: [],
    rows: rows.map((row) => {
      const range = byId.get(row.id)?.range ?? null
      return { ...row, range, chance: range ? row.weight / sides : 0 }
    }),
  }
}

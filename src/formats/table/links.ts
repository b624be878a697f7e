import type { PackedInput } from '@api/story/parcel'
import { isTypeable, partsOf, writePart, type Part } from '@rules/tables/markup'
import { indexOfColumn, keyOf } from '@rules/tables/table'
import type { ReadRow, ReadTable, Report } from '../reading'

/** The tables that each leads to, without the steps that would close a loop. */
function withoutLoops(leadsTo: number[][]): Set<number>[] {
  const kept = leadsTo.map(() => new Set<number>())
  const [seen, onPath] = [new Set<number>(), new Set<number>()]
  for (const start of leadsTo.keys()) {
    const path = seen.has(start) ? [] : [{ table: start, done: 0 }]
    for (let step; (step = path.at(-1));) {
      seen.add(step.table)
      onPath.add(step.table)
      const next = leadsTo[step.table]?.[step.done++]
      if (next === undefined) {
        onPath.delete(step.table)
        path.pop()
      } else if (!onPath.has(next)) {
        kept[step.table]?.add(next)
        if (!seen.has(next)) path.push({ table: next, done: 0 })
      }
    }
  }
  return kept
}

const keyAt = (index: number) => `table ${index}`

/** Tables with their links resolved among themselves. A link that would close a loop is dropped. */
export function packTables(tables: ReadTable[], report: Report): PackedInput<'tables'>[] {
  const indexOf = new Map(
    tables
      .flatMap(({ name, keys = [] }, index) =>
        [...keys, name].map((key) => [keyOf(key), index] as const),
      )
      .reverse(),
  )
  const find = (keys: string[] = []) =>
    keys.map((key) => indexOf.get(keyOf(key))).find((each) => each !== undefined)

  /** A reference's `tableId` is here the index of its table. */
  function partsIn({ text, cells = [], references = {} }: ReadRow): Part[][] {
    const own = new Map(Object.entries(references))
    return [text, ...cells].map((each) =>
      partsOf(each, (name) => find(own.get(name.trim()) ?? [name])?.toString()),
    )
  }
  const targetsOf = (row: ReadRow) =>
    [
      ...partsIn(row)
        .flat()
        .flatMap((part) => (part.kind === 'reference' ? Number(part.tableId) : [])),
      find(row.link) ?? [],
    ].flat()
  const allowed = withoutLoops(tables.map(({ rows }) => rows.flatMap(targetsOf)))

  function packRow(row: ReadRow, { name, byWeight }: ReadTable, index: number) {
    const { from, to, link, text: _, cells: __, references = {}, ...flags } = row
    function mayLead(target: number): boolean {
      if (!allowed[index]?.has(target)) report.warn('linkLoop', { name })
      return allowed[index]?.has(target) ?? false
    }
    const links = new Map<string, { name: string; key: string }>()
    function spelt(part: Part): string {
      const table = part.kind === 'reference' && tables[Number(part.tableId)]
      if (!table) return part.source
      if (!mayLead(Number(part.tableId))) return part.name
      const key = keyAt(Number(part.tableId))
      const isFree = (links.get(keyOf(table.name))?.key ?? key) === key
      const called = table.name && isTypeable(table.name) && isFree ? table.name : part.name
      const hasColumn = indexOfColumn(table.columns ?? [], part.column ?? '') >= 0
      links.set(keyOf(called), { name: called, key })
      return writePart({ ...part, name: called, column: hasColumn ? part.column : undefined })
    }
    const [text = '', ...cells] = partsIn(row).map((parts) => parts.map(spelt).join(''))

    for (const [called, keys] of Object.entries(references))
      if (find(keys) === undefined) report.warn('linkOutside', { name, text: called })
    const [next, called = null] = [find(link), link?.at(-1)]
    if (called !== null && next === undefined) report.warn('linkOutside', { name, text: called })
    const isNested = next !== undefined && mayLead(next)
    return {
      ...flags,
      ...(byWeight ? { weight: to - from + 1 } : { range: { from, to } }),
      text: text || (isNested ? '' : (called ?? '')),
      ...(cells.length > 0 && { cells }),
      ...(links.size > 0 && { links: [...links.values()] }),
      nested: isNested ? keyAt(next) : next === undefined ? called : null,
    }
  }

  return tables.map((table, index) => ({
    key: keyAt(index),
    name: table.name,
    die: table.byWeight ? null : table.formula,
    ...(table.columns && { columns: table.columns }),
    rows: table.rows.map((row) => packRow(row, table, index)),
  }))
}

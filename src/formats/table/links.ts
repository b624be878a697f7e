import type { PackedInput } from '@api/story/parcel'
import { fold } from '@wording/base/fold'
import type { ReadTable, Report } from '../reading'

/** Tables with their links resolved among themselves. A link that would close a loop is dropped. */
export function packTables(tables: ReadTable[], report: Report): PackedInput<'tables'>[] {
  const indexOf = new Map(
    tables
      .flatMap(({ name, keys = [] }, index) =>
        [...keys, name].map((key) => [fold(key), index] as const),
      )
      .reverse(),
  )
  const leadsTo = tables.map(() => new Set<number>())
  function reaches(from: number, goal: number): boolean {
    const reached = new Set([from])
    for (const index of reached) for (const next of leadsTo[index] ?? []) reached.add(next)
    return reached.has(goal)
  }

  function nestedOf(index: number, name: string, link: string[]): string | null {
    const target = link.map((key) => indexOf.get(fold(key))).find((each) => each !== undefined)
    const called = link.at(-1) ?? ''
    if (target === undefined) {
      report.warn('linkOutside', { name, text: called })
      return called
    }
    if (reaches(target, index)) {
      report.warn('linkLoop', { name })
      return null
    }
    leadsTo[index]?.add(target)
    return `table ${target}`
  }

  return tables.map(({ name, formula, byWeight, rows }, index) => ({
    key: `table ${index}`,
    name,
    die: byWeight ? null : formula,
    rows: rows.map(({ from, to, link, text, ...flags }) => {
      const nested = link ? nestedOf(index, name, link) : null
      return {
        ...flags,
        ...(byWeight ? { weight: to - from + 1 } : { range: { from, to } }),
        text: text || (nested?.startsWith('table ') ? '' : (link?.at(-1) ?? '')),
        nested,
      }
    }),
  }))
}

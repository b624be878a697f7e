import type { ReadTable, Report } from '../reading'
import { rangedTable, weightedTable } from '../table/finish'
import { References } from '../table/results'
import { readFormula } from '../table/spans'
import type { Span } from '@rules/travel/tables'

/** One named list of a text generator, with its lines in the generator's own spelling. */
export interface NamedList {
  name: string
  /** With one, its lines have ranges. */
  formula?: string | undefined
  lines: { text: string; weight: number; span?: Span | undefined }[]
}

/** Writes a reference to a list; `signs` are ours for the `same` row or a capital letter. */
export type Refer = (name: string, signs?: '' | '=' | '^') => string

/** A roll such as `2d6x100` as a row's text has it; `undefined` if it is none. */
export function inlineRoll(text: string): string | undefined {
  const notation = text.replaceAll(' ', '').replace(/(?<=\d)x(?=\d)/g, '*')
  if (!/^\d{0,3}d\d/i.test(notation) || notation.length > 40) return undefined
  if (/^\d+d\d+([-+*]\d+)*$/.test(notation)) return notation
  return readFormula(notation) && `[[${notation}]]`
}

/** A list's own file is searched first for what it refers to, since many have a `name` or an `output`. */
export function tablesOfLists(
  lists: NamedList[],
  respell: (text: string, refer: Refer) => string,
  report: Report,
): ReadTable[] {
  const keyOf = (name: string) => `${report.file}#${name}`
  return [...Map.groupBy(lists, ({ name }) => name)].flatMap(([name, same]) => {
    const rows = same
      .flatMap(({ lines }) => lines)
      .filter(({ weight }) => weight > 0)
      .map(({ text, weight, span }) => {
        const references = new References()
        const refer: Refer = (called, signs = '') =>
          `[${signs}${references.nameFor(called, [keyOf(called), called])}]`
        return { own: { text: respell(text, refer).trim(), ...references.found }, weight, span }
      })
    if (rows.length === 0) return []
    const ranged = rows.flatMap(({ own, span }) => (span ? { ...span, ...own } : []))
    const table =
      ranged.length === rows.length
        ? rangedTable(name, ranged, { named: same[0]?.formula }, report)
        : weightedTable(
            name,
            rows.map(({ own, weight }) => ({ ...own, weight })),
            report,
          )
    return { ...table, keys: [keyOf(name)] }
  })
}

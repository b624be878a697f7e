import { excerptOf, type ReadTable, type Report } from '../reading'
import { unbulleted, type TextLine } from '../text/pieces'
import { readNumber, simplify } from '../text/words'
import { isRollHeader } from './columns'
import { rangedTable, weightedTable } from './finish'
import { cellOf, type Grid, type Line } from './grid'
import { listedTablesIn } from './layouts'
import type { PageGrid } from './page'
import { resultOf } from './results'
import { readSpan } from './spans'

const RESULT_HEADER =
  /^(results?|encounters?|events?|names?|text|результат|встреч[аи]|событи[ея]|название|имя|текст)$/

const textOf = (line: Line | undefined) => cellOf(line, 0)
const isHeading = (line: Line) => /^#|:$/.test(textOf(line))
const isHeader = (line: Line) =>
  RESULT_HEADER.test(simplify(textOf(line))) || isRollHeader(textOf(line)) || isHeading(line)
const titleOf = (line: Line | undefined) => textOf(line).replace(/^#+ *|:$/g, '')

const PERCENT =
  /^(\d{1,3}(?:[.,]\d{1,2})?) ?%[ :–—-]*|[ :(–—-]{1,3}(\d{1,3}(?:[.,]\d{1,2})?) ?%\)?$/

/** `30% Wolves` or `Wolves (30%)`, on every line. */
function byPercents({ name, lines }: Grid, report: Report): ReadTable | undefined {
  const rows = lines.map((line) => {
    const [sign = '', before, after] = PERCENT.exec(textOf(line)) ?? []
    return {
      ...resultOf(textOf(line).replace(sign, '')),
      weight: readNumber(before ?? after ?? '') ?? 0,
    }
  })
  return rows.length > 1 && rows.every(({ weight }) => weight > 0)
    ? weightedTable(name, rows, report)
    : undefined
}

/** An even table of the lines, or of those under each heading. It is a guess, and says so. */
export function plainListsIn({ name, lines }: Grid, report: Report): ReadTable[] {
  const plain = lines.map(({ number, cells }) => ({ number, cells: cells.map(unbulleted) }))
  const hasNoResults = plain.every(
    (line) => readSpan(textOf(line)) ?? isRollHeader(textOf(line).split(/[,;\t|]/)[0] ?? ''),
  )
  if (hasNoResults && plain.some((line) => !/^\d+$/.test(textOf(line)))) return []

  let count = 0
  const sections = [...Map.groupBy(plain, (line) => (isHeading(line) ? ++count : count)).values()]
  const top = plain.slice(0, 4).findLastIndex(isHeader)
  const lists =
    sections.filter(({ length }) => length > 2).length > 1
      ? sections.map(([first, ...others]) =>
          first && isHeading(first)
            ? { name: titleOf(first), lines: others }
            : { name, lines: first ? [first, ...others] : [] },
        )
      : [{ name: name || titleOf(plain[top]), lines: plain.slice(top + 1) }]
  return lists.flatMap((list) => {
    const weighted = byPercents(list, report)
    if (!weighted && list.lines.length > 0) report.warn('evenList')
    return weighted ?? listedTablesIn(list, false, report)
  })
}

/** The table of a list whose lines begin with their numbers. */
export function numberedTable({ name, entries = [], hints }: PageGrid, report: Report): ReadTable {
  const rows = entries.map(({ from, to, text }) => ({ from, to, ...resultOf(text) }))
  if (rows[0] && rows[1]?.from === 1) rows[0].from = rows[0].to = Math.min(rows[0].to, 0)
  return rangedTable(name, rows, { hints }, report)
}

export function tellOfLeftOut(lines: TextLine[], report: Report): void {
  if (lines[0]) report.warn('linesLeftOut', { n: lines.length, text: excerptOf([lines[0].text]) })
}

import { isKeyGrid, readKeyGrid } from '../key/grid'
import { asksForTables, type ReadAs } from '../read-as'
import { excerptOf, type Contents, type ReadTable, type Report } from '../reading'
import { hasPrices, isCatalogue, readWares } from '../record/wares'
import { rangeColumnsOf } from '../table/columns'
import { filledIn, tidy, widthOf, type Grid, type Line } from '../table/grid'
import { guessWeighted, listedTablesIn, rolledTablesIn } from '../table/layouts'
import { withEndsJoined } from '../table/named-columns'
import { plainListsIn } from '../table/plain-lists'
import { simplify } from '../text/words'
import { hasNoHeader, looksLikeFoes, readRecords, recordKindOf } from './records'

export const withColumnsAsked = <Own extends Grid>(grid: Own, readAs: ReadAs | undefined): Own =>
  readAs === 'rows' || readAs === 'columns'
    ? { ...grid, columns: readAs === 'rows' ? 'together' : 'apart' }
    : grid

export function rolledIn(grid: Grid, report: Report): ReadTable[] | undefined {
  const found = withEndsJoined(grid).map((each) => rolledTablesIn(each, report))
  return found.some(Boolean) ? found.flatMap((tables) => tables ?? []) : undefined
}

function withoutTitles(lines: Line[]): Line[] {
  const least = Math.max(2, widthOf(lines) * 0.6)
  return lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => filledIn(line).length >= least),
    ),
  )
}

/** The last resort: there is nothing to roll against, so each row is as likely as any other. */
function listedIn(grid: Grid, report: Report): ReadTable[] {
  if (widthOf(grid.lines) < 2) return plainListsIn(grid, report)
  const lines = withoutTitles(grid.lines)
  const hasHeader = !hasNoHeader(lines)
  if (hasHeader) report.warn('firstRowAsHeader', { text: excerptOf(lines[0]?.cells ?? []) })
  else report.warn('evenList')
  return listedTablesIn({ ...grid, lines }, hasHeader, report)
}

function withoutTotal(lines: Line[], report: Report): Line[] {
  const last = lines.at(-1)
  if (!last || !/^(total|sum|итого|всего|сумма)$/.test(simplify(filledIn(last)[0] ?? '')))
    return lines
  report.warn('totalRow', { line: last.number })
  return lines.slice(0, -1)
}

/** The places, foes or items of a grid that is said to hold them, or whose header shows it. */
export function recordsIn(
  lines: Line[],
  report: Report,
  readAs?: ReadAs,
): Partial<Contents> | undefined {
  if (asksForTables(readAs)) return undefined
  if (readAs ? readAs === 'places' : isKeyGrid(lines)) return { places: readKeyGrid(lines, report) }
  if (
    readAs
      ? readAs === 'wares'
      : isCatalogue(lines) && rangeColumnsOf(lines).every(({ isNamed }) => !isNamed)
  )
    return { wares: readWares(lines, report) }
  const kind = readAs === 'foes' || readAs === 'items' ? readAs : recordKindOf(lines)
  if (!readAs && kind === 'items' && hasPrices(lines)) report.warn('pricedItems')
  return kind && readRecords(lines, kind, report)
}

/** A spreadsheet's cells, as places, foes, items or tables. */
export function readGrid(raw: Grid, report: Report, readAs?: ReadAs): Partial<Contents> {
  const lines = withoutTotal(tidy(raw.lines, report), report)
  const grid = withColumnsAsked({ ...raw, lines }, readAs)
  const records = recordsIn(lines, report, readAs)
  if (records) return records
  const tables = guessWeighted(grid, report) ?? rolledIn(grid, report)
  if (tables) return { tables }
  const rows = withoutTitles(lines)
  if (readAs || !looksLikeFoes(rows)) return { tables: listedIn(grid, report) }
  report.warn('takenForFoes')
  return readRecords(rows, 'foes', report)
}

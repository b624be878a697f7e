import { failureOf, Refusal } from '@api/base/errors'
import { sum } from '@rules/arithmetic'
import type { Page } from '../note/vault'
import { asksForTables, type ReadAs } from '../read-as'
import { Report, type Contents, type ReadTable } from '../reading'
import { isRollHeader, isWeightHeader, rangeColumnsOf } from '../table/columns'
import { cellOf, tidy, widthOf, type Line } from '../table/grid'
import { listedTablesIn } from '../table/layouts'
import { withEndsJoined } from '../table/named-columns'
import { gridsOfPage, type PageGrid } from '../table/page'
import { numberedTable, tellOfLeftOut } from '../table/plain-lists'
import { OUR_BLOCK_ID } from '../table/results'
import { dieFitting, readSpan, USUAL_SIDES } from '../table/spans'
import { parseHtml } from '../text/markup'
import { htmlPiecesOf, markdownPiecesOf, type Piece, type TextLine } from '../text/pieces'
import { readGrid, recordsIn, rolledIn, withColumnsAsked } from './grids'

type Found = Partial<Contents> & { page?: Page }

/** A page with more text than this beside its tables is kept as a note too. */
const MUCH_PROSE = 500
const RESULT = /result|encounter|event|outcome|результат|встреч|событи/i

export const piecesOf = ({ text, isHtml }: Page, report: Report, keepsCode = false): Piece[] =>
  isHtml ? htmlPiecesOf(parseHtml(text, report), report) : markdownPiecesOf(text, report, keepsCode)

/** Ranges across the top, or chances. A weight may be a thing's own, and a percentage anything. */
function showsOdds(lines: Line[]): boolean {
  const [header = [], ...rows] = lines.map(({ cells }) => cells)
  const column = header.findIndex(isWeightHeader)
  if (column >= 0)
    return !/^(weight|вес)/i.test(header[column] ?? '') || header.some((cell) => RESULT.test(cell))
  const isWhole = (_: string, at: number) =>
    rows.every((cells) => cells[at]?.endsWith('%')) &&
    Math.round(sum(rows.map((cells) => parseFloat(cells[at] ?? '')))) === 100
  const hasRanges = header.map(readSpan).some((span) => span && span.from < span.to)
  return (
    hasRanges ||
    header.some(isRollHeader) ||
    header.some(isWhole) ||
    withEndsJoined({ name: '', lines })[0]?.lines !== lines
  )
}

/** Whether the page itself says that this is rolled on: by ranges, a die that fits it, or a block id. */
function showsRoll({ form, lines, entries = [], hints = [], blockId }: PageGrid): boolean {
  const fits = (low: number, high: number) => dieFitting(hints, low, high) !== undefined
  if (blockId) return true
  if (form === 'bullets') return fits(1, lines.length)
  if (form === 'numbered')
    return (
      entries.some(({ from, to }) => from < to) ||
      fits(entries[0]?.from ?? 1, entries.at(-1)?.to || entries.length)
    )
  const [ladder] = rangeColumnsOf(lines)
  if (!ladder) return showsOdds(lines) || fits(1, lines.length - 1)
  const isDieSized =
    widthOf(lines) === 2 && /^[#№]?$/.test(ladder.header) && USUAL_SIDES.includes(ladder.high)
  return ladder.isNamed || ladder.hasRanges || isDieSized || fits(ladder.low, ladder.high)
}

function tablesOf(grid: PageGrid, report: Report, isWanted: boolean): ReadTable[] {
  const { form, blockId, lines, hints = [] } = grid
  const isEven =
    form === 'bullets' ||
    blockId !== undefined ||
    dieFitting(hints, 1, lines.length - 1) !== undefined
  const tables =
    form === 'numbered'
      ? [numberedTable(grid, report)]
      : ((form === 'cells' ? rolledIn(grid, report) : undefined) ??
        (isEven
          ? listedTablesIn(grid, form === 'cells', report)
          : isWanted
            ? (readGrid(grid, report, 'tables').tables ?? [])
            : []))
  if (form === 'bullets' && !showsRoll(grid)) report.warn('evenList')
  const keysOf = ({ name }: ReadTable) =>
    [`${report.stem}^${blockId ?? ''}`, `^${blockId ?? ''}`].flatMap((key) => [
      `${key}|${name.split(': ').at(-1) ?? ''}`,
      key,
    ])
  return tables.map((table) => (blockId ? { ...table, keys: keysOf(table) } : table))
}

/** Tables that would share a name, such as their file's, are told apart by their headers. */
function namedApart(grids: PageGrid[], { stem }: Report): PageGrid[] {
  const headerOf = ({ form, lines }: PageGrid) =>
    form === 'cells' && !readSpan(cellOf(lines[0], 0)) ? cellOf(lines[0], 1) : ''
  const alike = Map.groupBy(grids, ({ name }) => name)
  const differ = new Set(
    [...alike].flatMap(([name, same]) => (new Set(same.map(headerOf)).size > 1 ? name : [])),
  )
  return grids.map((grid) => {
    const own = differ.has(grid.name) && widthOf(grid.lines) === 2 ? headerOf(grid) : ''
    return { ...grid, name: [grid.name, own].filter(Boolean).join(': ') || stem }
  })
}

const lengthOf = (lines: { cells: string[] }[]) =>
  sum(lines.flatMap(({ cells }) => cells.map(({ length }) => length)))
const asCells = (lines: TextLine[]) => lines.map(({ text }) => ({ cells: [text] }))

function gridsIn(pieces: Piece[], report: Report, readAs: ReadAs | undefined) {
  const { grids, prose } = gridsOfPage(pieces)
  const tidied = grids.map((grid) =>
    withColumnsAsked(
      {
        ...grid,
        lines: tidy(grid.lines, report),
        ...(grid.blockId === OUR_BLOCK_ID && { columns: 'together' as const }),
      },
      readAs,
    ),
  )
  return { grids: namedApart(tidied, report), prose }
}

/** Among other pages, a page is a note, and gives only the tables that it shows how to roll. */
export function readVaultPage(page: Page): Found[] {
  const { report } = page
  const draft = new Report(report.file)
  try {
    const { grids } = gridsIn(piecesOf(page, draft), draft, undefined)
    const tables = grids.filter(showsRoll).flatMap((grid) => tablesOf(grid, draft, false))
    // The note keeps the comments.
    const warnings = draft.warnings.filter(
      (each) => !('code' in each) || each.code !== 'commentLeftOut',
    )
    if (tables.length > 0) report.adopt(new Report(report.file, warnings))
    return [{ tables, page }]
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    report.warnings.push({ failure: failureOf(error) })
    return [{ page }]
  }
}

/** A numbered list may be the steps of a rule, so it is rolled on only where lists are what the page is for. */
function takesNumbered(grids: PageGrid[], prose: TextLine[]): boolean {
  const lists = grids.filter(({ form }) => form === 'numbered')
  const others = grids.filter(({ form }) => form !== 'numbered')
  const listed = lengthOf(lists.flatMap(({ lines }) => lines))
  const rest = lengthOf([...asCells(prose), ...others.flatMap(({ lines }) => lines)])
  return listed >= rest || (rest < MUCH_PROSE && lists.some(showsRoll))
}

/** A page by itself is its tables, foes or items. It is a note if it has none, or says much beside them. */
export function readLonePage(page: Page, readAs?: ReadAs): Found[] {
  const { report } = page
  const draft = new Report(report.file)
  const { grids, prose } = gridsIn(piecesOf(page, draft), draft, readAs)
  const isAsked = asksForTables(readAs)
  const takesAll = isAsked || takesNumbered(grids, prose)

  function contentsOf(grid: PageGrid, isWanted: boolean): Partial<Contents> {
    const records = grid.form === 'cells' && !isAsked && recordsIn(grid.lines, draft)
    if (records) return records
    const isTaken =
      isWanted || showsRoll(grid) || grid.form === 'cells' || (grid.form === 'numbered' && takesAll)
    const tables = isTaken ? tablesOf(grid, draft, isWanted) : []
    if (tables[0] && grid.form === 'numbered' && !isAsked && !showsRoll(grid))
      draft.warn('numbersAsRolls', { name: tables[0].name })
    return { tables }
  }
  const hasSomething = (found: Partial<Contents>) =>
    Object.values(found).some(({ length }) => length > 0)
  let finds = grids.map((grid) => contentsOf(grid, false))
  if (isAsked && !finds.some(hasSomething)) finds = grids.map((grid) => contentsOf(grid, true))

  const unread = grids.filter((_, index) => !hasSomething(finds[index] ?? {}))
  const unreadLength = lengthOf(unread.flatMap(({ lines }) => lines))
  if (unread.length === grids.length) {
    if (isAsked) return []
    if (unreadLength > lengthOf(asCells(prose))) report.warn('takenForNote')
    return [{ page }]
  }
  report.adopt(draft)
  const isKept = !isAsked && unreadLength + lengthOf(asCells(prose)) > MUCH_PROSE
  for (const { form, lines } of unread)
    if (form === 'cells' || !isKept) report.warn('notRandom', { line: lines[0]?.number ?? 1 })
  return isKept ? [...finds, { page }] : finds
}

/** The numbered lists of a plain text; `undefined` if it is not made of them. */
export function readNumberedLines(
  lines: TextLine[],
  report: Report,
  isAsked: boolean,
): ReadTable[] | undefined {
  const { grids, prose } = gridsIn(lines, report, undefined)
  const isTaken = (grid: PageGrid) => grid.form === 'numbered' || showsRoll(grid)
  const lists = grids.filter(isTaken)
  const isSure = lists.some(showsRoll)
  if (lists.length === 0 || !(isAsked || isSure || takesNumbered(grids, prose))) return undefined
  const others = grids.filter((grid) => !isTaken(grid)).flatMap((grid) => grid.lines)
  const leftOut = [
    ...prose,
    ...others.map((line) => ({ number: line.number, text: cellOf(line, 0), indent: 0 })),
  ]
  tellOfLeftOut(leftOut, report)
  if (!isAsked && !isSure && leftOut.length > 0)
    report.warn('numbersAsRolls', { name: lists[0]?.name ?? '' })
  return lists.flatMap((grid) => tablesOf(grid, report, false))
}

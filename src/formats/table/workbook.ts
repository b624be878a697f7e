import { IMPORT_LIMITS } from '../limits'
import type { Report } from '../reading'
import { decodeText } from '../text/decode'
import { childOf, childrenOf, ownTextOf, parseXml, type Tag } from '../text/markup'
import { unzip } from '../text/unpack'
import { filledIn, requireWithinLimits, type Grid, type Line } from './grid'
import { MOST_COVERED } from './merged'

const PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/

type Style = 'date' | 'percent' | 'plain'

function stylesIn(sheet: Tag | undefined): Style[] {
  const codes = new Map(
    childrenOf(childOf(sheet, 'numFmts')).map(({ attrs }) => [attrs.numFmtId, attrs.formatCode]),
  )
  return childrenOf(childOf(sheet, 'cellXfs')).map(({ attrs: { numFmtId } }) => {
    const [id, code] = [
      Number(numFmtId),
      codes.get(numFmtId)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '') ?? '',
    ]
    if ((id >= 14 && id <= 22) || /[dmy]/i.test(code)) return 'date'
    return id === 9 || id === 10 || code.includes('%') ? 'percent' : 'plain'
  })
}

/** Rich text comes in runs. */
const stringOf = (item: Tag | undefined): string =>
  [item, ...childrenOf(item, 'r')]
    .map((run) => ownTextOf(childOf(run, 't')))
    .join('')
    .replaceAll('_x000D_', '')

const DAYS_BEFORE_1970 = 25_569
const DAY_MILLISECONDS = 86_400_000
const MOST_DAYS = 3_000_000
const DATES = new Intl.DateTimeFormat('ru', { timeZone: 'UTC' })

function shown(value: number, style: Style | undefined): string {
  if (style === 'date' && Math.abs(value) < MOST_DAYS)
    return DATES.format((value - DAYS_BEFORE_1970) * DAY_MILLISECONDS)
  const rounded = (exact: number) => String(Number(exact.toPrecision(12)))
  return style === 'percent' ? `${rounded(value * 100)}%` : rounded(value)
}

const columnOf = (reference: string) =>
  Array.from(/^[A-Z]*/.exec(reference)?.[0] ?? '').reduce(
    (total, letter) => total * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1

/** A merged cell is stored once, in its corner. It says the same all over, unless it is a title. */
function withMergedFilled(lines: Line[], sheet: Tag | undefined, report: Report): Line[] {
  const indexOf = new Map(lines.map(({ number }, index) => [number, index]))
  const isAlone = lines.map((line) => filledIn(line).length === 1)
  let covered = 0
  for (const { attrs } of childrenOf(childOf(sheet, 'mergeCells'))) {
    const [, left = '', top, right = '', bottom] =
      /^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$/.exec(attrs.ref ?? '') ?? []
    const [first = -1, from] = [indexOf.get(Number(top)), columnOf(left)]
    const text = lines[first]?.cells[from]
    if (!text || isAlone[first]) continue
    const to = Math.min(columnOf(right), IMPORT_LIMITS.columns - 1)
    for (let index = first; (lines[index]?.number ?? Infinity) <= Number(bottom); index++) {
      covered += Math.max(1, to - from + 1)
      if (covered > MOST_COVERED) report.refuse('tooManyMerged', { limit: MOST_COVERED })
      const cells = lines[index]?.cells ?? []
      while (cells.length <= to) cells.push('')
      cells.fill(text, from, to + 1)
    }
  }
  return lines
}

/** Each sheet of an xlsx file, as the text of its cells. A formula gives its stored value. */
export function readWorkbook(bytes: Uint8Array, report: Report): Grid[] {
  const files = unzip(bytes, PARTS, report)
  const part = (name: string) => {
    const file = files[`xl/${name}`]
    return file && parseXml(decodeText(file, report), report)
  }
  const sheets = childrenOf(childOf(part('workbook.xml') ?? report.refuse('unknown'), 'sheets'))
  const targets = new Map(
    childrenOf(part('_rels/workbook.xml.rels')).map(({ attrs }) => [attrs.Id, attrs.Target]),
  )
  const [strings, styles] = [
    childrenOf(part('sharedStrings.xml')).map(stringOf),
    stylesIn(part('styles.xml')),
  ]

  function textOf(cell: Tag): string {
    const [{ t: type = 'n', s: style }, value] = [cell.attrs, ownTextOf(childOf(cell, 'v'))]
    if (type === 's') return strings[Number(value)] ?? report.refuse('damaged')
    if (type === 'inlineStr') return stringOf(childOf(cell, 'is'))
    return type === 'n' && value ? shown(Number(value), styles[Number(style ?? 0)]) : value
  }

  const grids = sheets.map(({ attrs }): Grid => {
    const target =
      targets.get(attrs['r:id'])?.replace(/^\/?(xl\/)?/, '') ?? report.refuse('damaged')
    const sheet = part(target)
    const lines = childrenOf(childOf(sheet, 'sheetData')).map((row, index) => {
      const cells: string[] = []
      for (const [position, cell] of childrenOf(row, 'c').entries()) {
        const [column, text] = [cell.attrs.r ? columnOf(cell.attrs.r) : position, textOf(cell)]
        if (!text) continue
        requireWithinLimits(index, column, report)
        cells[column] = text
      }
      return {
        number: Number(row.attrs.r ?? index + 1),
        cells: Array.from(cells, (cell: string | undefined) => cell ?? ''),
      }
    })
    return { name: attrs.name ?? '', lines: withMergedFilled(lines, sheet, report) }
  })
  const filled = grids.filter(({ lines }) => lines.some(({ cells }) => cells.length > 0))
  return filled.length === 1 ? filled.map((grid) => ({ ...grid, name: report.stem })) : filled
}

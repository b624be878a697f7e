import type { Report } from '../reading'
import { decodeText } from '../text/decode'
import { childOf, childrenOf, ownTextOf, parseXml, type Tag } from '../text/markup'
import { unzip } from '../text/unpack'
import { requireWithinLimits, type Grid } from './grid'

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
  Array.from(reference.replace(/\d+$/, '')).reduce(
    (total, letter) => total * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1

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
    const lines = childrenOf(childOf(part(target), 'sheetData')).map((row, index) => {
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
    return { name: attrs.name ?? '', lines }
  })
  const filled = grids.filter(({ lines }) => lines.some(({ cells }) => cells.length > 0))
  return filled.length === 1 ? filled.map((grid) => ({ ...grid, name: report.stem })) : filled
}

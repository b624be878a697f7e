import { excerptOf, type KeyedPlace, type Report } from '../reading'
import { isRollHeader } from '../table/columns'
import { cellOf, filledIn, type Line } from '../table/grid'
import { simplify } from '../text/words'
import { audienceNamed } from './audiences'
import { placeOf } from './entry'
import { areHexes, labelOfCell } from './labels'
import { keyLinesOf, type KeyLine } from './lines'

const HEADERS = {
  hex: /^((hex|гекс|хекс|клетка) ?(#|№|no|number|id|ref|code|coord\p{L}*)?|coord\p{L}*|координаты?|номер гекса)$/u,
  col: /^(x|col|column|столбец|колонка)$/,
  row: /^(y|row|строка|ряд)$/,
  name: /^((place|location|site|hex) name|name|title|place|location|site|feature|poi|название|имя|место|локация|объект)$/,
  text: /^(description|desc|text|contents?|details?|summary|описание|текст|содержимое)$/,
  /** Beside a description, these are the GM's. */
  notes: /^(notes?|заметки|примечани[ея])$/,
}
const HEADER_WITHIN = 10

const columnOf = (header: Line | undefined, kind: keyof typeof HEADERS) =>
  header?.cells.findIndex((cell) => HEADERS[kind].test(simplify(cell))) ?? -1

const headerAt = (lines: Line[]) =>
  lines
    .slice(0, HEADER_WITHIN)
    .findIndex(
      (line) =>
        filledIn(line).length > 1 &&
        (columnOf(line, 'hex') >= 0 ||
          (['col', 'row', 'name'] as const).every((kind) => columnOf(line, kind) >= 0)),
    )

function labelIn(line: Line, header: Line | undefined): string | undefined {
  const [hex, col, row] = [
    columnOf(header, 'hex'),
    columnOf(header, 'col'),
    columnOf(header, 'row'),
  ]
  return labelOfCell(
    hex < 0 && col >= 0
      ? `${cellOf(line, col)}.${cellOf(line, row)}`
      : cellOf(line, Math.max(0, hex)),
  )
}

export function isKeyGrid(lines: Line[]): boolean {
  const top = headerAt(lines)
  if (lines.slice(0, Math.max(top, 0) + 1).some(({ cells }) => cells.some(isRollHeader)))
    return false
  const body = lines.slice(top + 1, top + 200)
  const labels = body.flatMap((line) => labelIn(line, lines[top]) ?? [])
  const areBare =
    top < 0 &&
    body.some((line) => filledIn(line).length > 1) &&
    areHexes(body.map((line) => cellOf(line, 0)).filter((cell) => labelOfCell(cell) === cell))
  return labels.length >= body.length / 2 && (top >= 0 || areBare)
}

/** A key in a spreadsheet. With no header, its columns are the hex, the name and the text. */
export function readKeyGrid(lines: Line[], report: Report): KeyedPlace[] {
  const named = headerAt(lines)
  const top = named >= 0 || labelOfCell(cellOf(lines[0], 0)) ? named : 0
  const header = lines[top]
  const located =
    named < 0 ? [0] : (['hex', 'col', 'row'] as const).map((kind) => columnOf(header, kind))
  const nameAt = header ? columnOf(header, 'name') : 1
  const textAt = columnOf(header, 'text')

  function linesOf(cell: string, column: number): KeyLine[] {
    const words = cellOf(header, column)
    const audience = audienceNamed(words)
    const label = audience || column === textAt || !words ? '' : `${words}: `
    const opens =
      audience ?? (HEADERS.notes.test(simplify(words)) && textAt >= 0 ? 'secret' : 'text')
    return keyLinesOf(cell, report).map((line, index) =>
      index > 0 ? line : { ...line, text: line.text && label + line.text, opens },
    )
  }

  return lines.slice(top + 1).flatMap((line) => {
    const hex = labelIn(line, named < 0 ? undefined : header)
    if (!hex) report.warn('hexUnread', { line: line.number, text: excerptOf(line.cells) })
    if (!hex || line.cells.every((cell, column) => !cell || located.includes(column))) return []
    const [head = { text: '', isSecret: false }, ...more] = keyLinesOf(cellOf(line, nameAt), report)
    // The description goes first, since it names a place that has no name.
    const body = [...new Set([textAt, ...line.cells.keys()])]
      .filter((column) => cellOf(line, column) && column !== nameAt && !located.includes(column))
      .flatMap((column) => linesOf(cellOf(line, column), column))
    return placeOf(hex, { ...head, level: header ? 1 : 0 }, [...more, ...body])
  })
}

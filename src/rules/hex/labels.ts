import { contains, type Grid, type Hex } from './grid'

/** `1509`, `15.9` and `O9`. */
export const LABEL_STYLES = ['joined', 'dotted', 'lettered'] as const

/** How a map's hexes are called. */
export interface Numbering {
  style: (typeof LABEL_STYLES)[number]
  /** The numbers of the leftmost column, and of the row where the count begins. */
  firstCol: number
  firstRow: number
  rowFirst: boolean
  fromBottom: boolean
  /** The least width of each half of a joined label; by default, that of the highest number. */
  digits?: number | undefined
}

export type NumberedGrid = Grid & { numbering: Numbering }

/** Column then row, counted from 1 as on printed maps. */
export const USUAL_NUMBERING: Numbering = {
  style: 'joined',
  firstCol: 1,
  firstRow: 1,
  rowFirst: false,
  fromBottom: false,
}

const LETTERS = 26
const A = 'A'.charCodeAt(0)

const makeLetters = (number: number): string =>
  number < 1
    ? ''
    : makeLetters(Math.floor((number - 1) / LETTERS)) +
      String.fromCharCode(A + ((number - 1) % LETTERS))

const parseLetters = (letters: string): number =>
  Array.from(letters).reduce((total, each) => total * LETTERS + each.charCodeAt(0) - A + 1, 0)

export const digitsOf = ({ cols, rows, numbering }: NumberedGrid): number =>
  numbering.digits ??
  Math.max(2, String(Math.max(cols + numbering.firstCol, rows + numbering.firstRow) - 1).length)

export function labelOf(grid: NumberedGrid, hex: Hex): string {
  const { rows, numbering } = grid
  const { style, firstCol, firstRow, rowFirst, fromBottom } = numbering
  const col = hex.col + firstCol
  const row = (fromBottom ? rows - 1 - hex.row : hex.row) + firstRow
  const [first, second] = rowFirst ? [row, col] : [col, row]

  // A map that has grown past its first line has numbers that only a dot keeps apart.
  if (style === 'lettered' && first > 0) return `${makeLetters(first)}${second}`
  if (style !== 'joined' || first < 0 || second < 0) return `${first}.${second}`
  const digits = Math.max(digitsOf(grid), String(Math.max(first, second)).length)
  return String(first).padStart(digits, '0') + String(second).padStart(digits, '0')
}

function partsOf(text: string): number[] {
  if (/^(\d\d)+$/.test(text)) {
    return [text.slice(0, text.length / 2), text.slice(text.length / 2)].map(Number)
  }
  const [, letters, number] = /^([A-Z]+)\s*(-?\d+)$/.exec(text) ?? []
  if (letters) return [parseLetters(letters), Number(number)]
  return /^(-?\d+)(?:[\s.,:;]+|-)(-?\d+)$/.exec(text)?.slice(1).map(Number) ?? []
}

/** The hex that a label would name if the grid went on for ever. Any style is understood. */
export function parseAnyLabel({ rows, numbering }: NumberedGrid, label: string): Hex | undefined {
  const [first, second] = partsOf(label.trim().toUpperCase().replaceAll('−', '-'))
  if (first === undefined || second === undefined) return undefined
  const [col, row] = numbering.rowFirst ? [second, first] : [first, second]
  const counted = row - numbering.firstRow
  return { col: col - numbering.firstCol, row: numbering.fromBottom ? rows - 1 - counted : counted }
}

export function parseLabel(grid: NumberedGrid, label: string): Hex | undefined {
  const hex = parseAnyLabel(grid, label)
  return hex && contains(grid, hex) ? hex : undefined
}

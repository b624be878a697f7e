import Papa from 'papaparse'
import type { Report } from '../reading'
import { requireWithinLimits } from '../table/grid'
import { DASH } from '../text/words'

export interface Line {
  /** Its index in the plain text. */
  at: number
  /** Without its bullet. Cells are parted by ` | `. */
  text: string
  /** The player's own words, where `text` is respelled. */
  written?: string
  /** Empty ones too, so that a row keeps to its header. */
  cells: string[]
  /** It has a ticked box for a bullet. */
  isTicked?: boolean
  indent: number
  /** Empty if it has none; `1` for any number, `1.1` for one beneath it, and `a` for a letter. */
  bullet: string
}

const RULE = new RegExp(String.raw`^(?:(?:${DASH}|[_=*~─━═|:]) ?){3,}$`)
/** The forum turns two hyphens into a dash, so any run of them is a rule. */
export const isRule = (line: string): boolean => RULE.test(line.slice(0, 200))

export const SPACED_DASH = new RegExp(`\\s${DASH}{1,2}(?:\\s|$)`)

const BULLET = new RegExp(
  String.raw`^(?:(\d{1,2}(?:[.)] |\)(?=\p{L}))|[a-zа-я]\) |[IVX]{1,4}\. |\d{1,2}\.\d{1,2}[.)]? (?=\p{Lu}))|(-{1,2}>|=>|[└├]─*|[•·↳➤➢⁃▪▫◦‣●○■□◆◇►▸→✦★☆>»]|(?:~|\p{So})(?= [^~]*$)|\p{Extended_Pictographic})\uFE0F? ?|((?:${DASH}|[*+]){1,2})(?: |(?=\p{L})))`,
  'u',
)

/** `:: Навыки ::` and `--- Рюкзак ---` are titles, as `== Навыки ==` is. */
const ADORNED =
  /^(?:[-–—:=*#_<>•◆✦★]{2,}|[~≡═◆✦★❖✿❀]+) ?(\p{L}[^~\d]{0,58}?) ?(?:[-–—:=*#_<>•◆✦★]{2,}|[~≡═◆✦★❖✿❀]+)$/u

/** Stars may be a level. */
const LAST_PICTURES =
  /(?<=[\p{L}\d)])(?: ?(?![★☆])(?:\p{Extended_Pictographic}|\uFE0F|\u200D)){1,12}(?=:?$)/u

function lineOf(raw: string, at: number): Line {
  const indent = raw.length - raw.trimStart().length
  const cells = raw
    .replace(/^\s*\||\|\s*$|^\s+/g, '')
    .split(/[\t|]/)
    .map((cell) => cell.replace(/\s+/g, ' ').trim())
  const whole = cells
    .filter(Boolean)
    .join(' | ')
    .replace(/^(__?|\*)(\S.{0,200})\1(?=:?$)/, '$2')
    .replace(ADORNED, (title, words: string) => (title.startsWith('~~') ? title : `== ${words} ==`))
  const [mark = '', number, sign, dash] = isRule(whole) ? [] : (BULLET.exec(whole) ?? [])
  return {
    at,
    text: whole
      .slice(mark.length)
      .replace(/^(?:\[[ xх]\] |\p{Extended_Pictographic}\uFE0F? ?)/u, '')
      .replace(LAST_PICTURES, ''),
    cells,
    isTicked: /^\[[xх]\] /i.test(whole.slice(mark.length)),
    indent,
    bullet:
      number
        ?.replace(/\d+|[IVX]+/g, '1')
        .replace(/\p{L}/u, 'a')
        .replace(/[.) ]+$/, '') ??
      sign ??
      dash ??
      '',
  }
}

/** A comma with a space after it is a player's own. */
const SEPARATORS = { ';': /;(?! ?$)/, ',': /,(?! )/ }

/** A spreadsheet that was saved as text has its separator on most lines. */
function withTabsForCells(lines: string[]): string[] {
  const [delimiter] =
    Object.entries(SEPARATORS).find(
      ([, sign]) =>
        lines.filter((line) => line.length < 80 && sign.test(line)).length * 2 > lines.length,
    ) ?? []
  return delimiter
    ? lines.map((line) => Papa.parse<string[]>(line, { delimiter }).data.flat().join('\t'))
    : lines
}

/** An empty line ends a block, unless pasting has put one after every line. */
export function linesOf(plain: string, report: Report): Line[] {
  const raw = plain.split('\n')
  requireWithinLimits(raw.length, 0, report)
  const lines = withTabsForCells(raw).map(lineOf)
  const isDoubleSpaced = !lines.some(({ text }, index) => text && lines[index + 1]?.text)
  return isDoubleSpaced ? lines.filter(({ text }, index) => text || !lines[index - 1]?.text) : lines
}

export function splitOnce(text: string, separator: RegExp): [string, string | undefined] {
  const found = separator.exec(text)
  return found
    ? [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()]
    : [text, undefined]
}

/** Parts a list at its commas, semicolons and bars, but not inside brackets or a number. */
export function splitList(text: string): string[] {
  const pieces: string[] = []
  let [depth, start] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(/[()[\]{};|•·]|(?<!\d),|,(?!\d)/g)) {
    if ('([{'.includes(mark)) depth++
    else if (')]}'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (depth === 0) {
      pieces.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean)
}

/** Takes the signs that match `sign` off both ends. */
export function trimmed(text: string, sign: RegExp): string {
  let [from, to] = [0, text.length]
  while (from < to && sign.test(text.charAt(from))) from++
  while (to > from && sign.test(text.charAt(to - 1))) to--
  return text.slice(from, to)
}

export const addLine = (text: string, line: string): string => (text ? `${text}\n${line}` : line)

/** An empty line would end the block. */
export const unbroken = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')

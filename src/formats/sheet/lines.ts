import { plainForumText } from '../forum/markup'
import { excerptOf, type Report } from '../reading'
import { requireWithinLimits } from '../table/grid'
import { DASH } from '../text/words'

/** The forum turns two hyphens into a dash, so any run of them is a rule. */
export const isRule = (line: string): boolean => new RegExp(`^(${DASH}|[_=*~] ?){3,}$`).test(line)

export const SPACED_DASH = new RegExp(`\\s+${DASH}{1,2}(?:\\s+|$)`)

/** Plain lines. An empty one ends a block, unless pasting has put one after every line. */
export function linesOf(text: string, report: Report): string[] {
  const lines = plainForumText(text)
    .split('\n')
    .map((line) =>
      line
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^[•·] ?/, ''),
    )
  requireWithinLimits(lines.length, 0, report)
  const isDoubleSpaced = !lines.some((line, index) => line && lines[index + 1])
  return isDoubleSpaced ? lines.filter((line, index) => line || !lines[index - 1]) : lines
}

export function splitOnce(text: string, separator: RegExp): [string, string | undefined] {
  const found = separator.exec(text)
  return found
    ? [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()]
    : [text, undefined]
}

const SCORE = new RegExp(
  `^(?:${DASH} )?([\\p{L} .()]{1,40}?) ?(?:[:=]|${DASH}{1,2})? ?(\\d{1,9}(?:[.,]\\d)?)[.;]?( .*)?$`,
  'u',
)

/** `Сила: 13`, `Сила – 13` or `СИЛ 13`; `rest` is whatever follows the number. */
export function scoreIn(text: string): { label: string; value: number; rest: string } | undefined {
  const [, label, value = '', rest = ''] = SCORE.exec(text.trim()) ?? []
  return label
    ? {
        label: label.replace(/\(.*\)/, ''),
        value: Number(value.replace(',', '.')),
        rest: rest.trim(),
      }
    : undefined
}

export const addLine = (text: string, line: string): string => (text ? `${text}\n${line}` : line)

/** Shows each line that was not understood, and gives them as one note. */
export function noteOf(unread: string[], report: Report): string {
  for (const line of unread) report.warn('lineKept', { text: excerptOf([line]) })
  return unread.join('\n')
}

/** An empty line would end the block. */
export const unbroken = (text: string): string => text.replace(/\s*\n\s*/g, '\n')

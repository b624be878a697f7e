import { DASH } from '../text/words'

const WORD = String.raw`(?:[Hh]ex|HEX|[Гг]екс|ГЕКС|[Хх]екс|[Кк]летка)[ .:#№]{0,3}`
/** `0101`, `01.01` and `B12` can hardly be anything else. */
const PLAIN = String.raw`\d{4}|\d{6}|\d{2,3}\.\d{2,3}|[A-Z]{1,2}\d{1,3}`
/** `3,4` and `101` are labels only after the word, or under such a header. */
const LOOSE = String.raw`-?\d{1,3}(?:[.,:;/-] ?| )-?\d{1,3}|\d{3}|[A-Za-z]{1,2}[ -]?\d{1,3}`
const LABEL = String.raw`(?:${WORD}[[(]?(?<worded>${PLAIN}|${LOOSE})|(?<bare>${PLAIN}))`

const LEADING = new RegExp(
  String.raw`^[[(#]?${LABEL}[\])]?(?:[.:](?!\d)|[ \t|]|${DASH}(?!\d)|$)(?:[ \t.:|]|${DASH}){0,4}`,
)
const TRAILING = new RegExp(String.raw`^(?<name>.{1,120}?) [[(]${LABEL}[\])]$`)
const WHOLE = new RegExp(String.raw`^[[(#]?(?:${WORD})?(${PLAIN}|${LOOSE})[\])]?$`)

/** A spreadsheet drops the zero of `0101`. */
const tidied = (label: string) =>
  /^\d{3}$/.test(label)
    ? `0${label}`
    : label
        .toUpperCase()
        .replace(/(?<=[A-Z])[ -]/, '')
        .replace(/(?<=\d)(?:[,:;/-] ?|\. | )(?=-?\d)/, '.')

export interface Labelled {
  hex: string
  rest: string
  /** It has the word "hex" before it. */
  isWorded: boolean
}

/** `Hex 0101 – The mill` or, in a heading, `The mill (0101)`. */
export function labelledIn(line: string, isHeading: boolean): Labelled | undefined {
  const found = LEADING.exec(line) ?? (isHeading ? TRAILING.exec(line) : null)
  const { worded, bare, name } = found?.groups ?? {}
  const label = worded ?? bare
  if (!found || !label) return undefined
  return {
    hex: tidied(label),
    rest: (name ?? line.slice(found[0].length)).trim(),
    isWorded: worded !== undefined,
  }
}

export function labelOfCell(cell: string): string | undefined {
  const [, label] = WHOLE.exec(cell) ?? []
  return label && tidied(label)
}

/** Years and `D1`, `D2` run like labels too, so bare ones must look like neither. */
export function areHexes(labels: string[]): boolean {
  const numbers = labels.filter((label) => /^\d+$/.test(label))
  if (labels.length < 2) return false
  if (numbers.length > 0)
    return (
      numbers.some((label) => /^0|0\d$/.test(label)) &&
      !numbers.every((label) => /^(00|19|20)/.test(label))
    )
  return (
    labels.every((label) => label.includes('.')) ||
    new Set(labels.map(([letter]) => letter)).size > 1
  )
}

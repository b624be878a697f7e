import type { Span } from '@rules/travel/tables'
import type { TextLine } from '../text/pieces'
import { DASH } from '../text/words'
import { isRollHeader } from './columns'
import { readSpan } from './spans'

const SINGLE = String.raw`\d{1,6}`
const OPEN_END =
  ' ?(?:or|and|или|и) (?:more|higher|above|up|less|lower|below|больше|выше|более|меньше|ниже|менее)'
const RANGE = String.raw`(?:от |from )?${SINGLE}(?: ?(?:${DASH}{1,2}|\.{2,3}|…|to|до|по) ?${SINGLE}|(?:, ?${SINGLE}){1,9}|\+|${OPEN_END})`
const JOINT = String.raw`[.:](?![\d.])|[)\]][.:]?| ?[|\t=]| ?${DASH}(?!\d)| |$`

const entryPattern = (span: string) =>
  new RegExp(String.raw`^[(\[]?(?<die>[dкд])?(?<span>${span})(?<joint>${JOINT})`, 'i')
/** `1 - 3 wolves` may be read either way, and its neighbours tell which. */
const PATTERNS = [RANGE, SINGLE].map(entryPattern)

export interface Entry extends Span {
  line: TextLine
  /** The range as it is written. */
  label: string
  /** What parts it from the text: a sign, a `space`, or the end of the `line`. */
  joint: string
  text: string
  /** It begins with a `d`, as a header does too. */
  hasDie: boolean
}

function readingsOf(line: TextLine): Entry[] {
  return PATTERNS.flatMap((pattern) => {
    const found = pattern.exec(line.text)
    const { die, span: label = '', joint = '' } = found?.groups ?? {}
    const span = readSpan(label)
    if (!found || !span) return []
    const text = line.text.slice(found[0].length).trim()
    const parted = text ? joint.trim() || (joint.includes('\t') ? '\t' : 'space') : 'line'
    return { ...span, line, label, text, joint: parted, hasDie: die !== undefined }
  })
}

export const isEntry = (line: TextLine): boolean => readingsOf(line).length > 0

const isDash = ({ joint }: Entry) => new RegExp(DASH).test(joint)

/** Whether the entry is the next of the list that `last` ends. */
function follows(entry: Entry, last: Entry, isAdjacent: boolean): boolean {
  if (last.joint === 'line' && entry.joint === 'space' && entry.from === entry.to) return false
  if (entry.from === last.to + 1 || (entry.to === 0 && /^9+$/.test(String(last.to)))) return true
  const isAlike = entry.joint === last.joint && (entry.joint !== 'space' || isAdjacent)
  return entry.from > last.from && !entry.hasDie && (isAlike || entry.from < entry.to)
}

export interface NumberedList {
  /** The lines since the list before it. */
  above: TextLine[]
  entries: Entry[]
}

/** No die's lowest total is higher, but for the d66. */
const HIGHEST_START = 4

function isList([first, ...others]: Entry[]): boolean {
  if (!first || others.length === 0) return false
  const hasRanges = [first, ...others].some(({ from, to }) => from < to)
  return first.from <= HIGHEST_START || first.from === 11 || hasRanges
}

function withText(entry: Entry, lines: TextLine[]): Entry {
  const more = lines.flatMap(({ text }) => text || []).join(' ')
  return { ...entry, text: [entry.text, more].filter(Boolean).join(entry.line.level ? ': ' : ' ') }
}

/** How many of the lines after the last entry are still its text. */
function tailOf({ text, line }: Entry, after: TextLine[]): number {
  if (line.level) return after.length
  const start = text ? 0 : after.findIndex((each) => each.text)
  const end = after.findIndex(
    (each, index) =>
      index >= start &&
      (!each.text ||
        each.text.startsWith('^') ||
        (text !== '' && each.indent <= line.indent && !/^\p{Ll}/u.test(each.text))),
  )
  return end < 0 ? after.length : end
}

/** Finds the lists whose lines begin with numbers or ranges, and gives the lines after the last. */
export function numberedListsIn(lines: TextLine[]): { lists: NumberedList[]; below: TextLine[] } {
  const lists: NumberedList[] = []
  /** Each entry, with its other reading and the lines under it. */
  let run: { entry: Entry; other?: Entry | undefined; under: TextLine[] }[] = []
  let above: TextLine[] = []

  function close(): void {
    const last = run.at(-1)
    const hasWords = run.some(({ entry, under }) => entry.text || under.some(({ text }) => text))
    if (last && hasWords && isList(run.map(({ entry }) => entry))) {
      const rest = last.under.splice(tailOf(last.entry, last.under))
      // A table that ran over a page has its header again.
      const isText = ({ text }: TextLine) =>
        !isRollHeader(text.split(' ', 1)[0] ?? '') || /^\d/.test(text)
      const entries = run.map(({ entry, under }) =>
        withText(entry, entry.text ? under.filter(isText) : under),
      )
      lists.push({ above, entries })
      above = rest
    } else
      for (const line of run.flatMap(({ entry, under }) => [entry.line, ...under])) above.push(line)
    run = []
  }

  function nextOf(readings: Entry[], last: (typeof run)[number]): Entry | undefined {
    const isAdjacent = last.under.every(({ text }) => !text)
    const [entry, other] = [last.entry, last.other]
    const goesOn = (from: Entry | undefined) => readings.find((each) => each.from - 1 === from?.to)
    if (other && !goesOn(entry) && goesOn(other)) last.entry = other
    const inOrder =
      isDash(last.entry) && readings[0]?.joint === 'space' ? readings.toReversed() : readings
    // Markdown numbers a list for itself, so each of its lines may begin with a one.
    const [first] = inOrder
    if (first?.label === '1' && entry.label === '1' && first.joint === '.' && isAdjacent)
      return { ...first, from: entry.to + 1, to: entry.to + 1 }
    return inOrder.find((each) => follows(each, last.entry, isAdjacent))
  }

  for (const line of lines) {
    const last = run.at(-1)
    const isNested = last && line.indent >= last.entry.line.indent + 2
    const readings = isNested ? [] : readingsOf(line)
    const [first] = readings
    const next = first && last && nextOf(readings, last)
    const isText =
      first?.joint === 'space' &&
      first.from === first.to &&
      last?.entry.joint !== 'space' &&
      (run.length > 1 || last?.entry.joint === 'line')
    const starts =
      first &&
      (!first.hasDie || first.from === 1) &&
      !isText &&
      (run.length < 2 || first.from <= HIGHEST_START || first.from === 11)
    const entry = next ?? (starts ? first : undefined)
    if (entry && !next) close()
    if (entry) run.push({ entry, other: readings.find((each) => each !== entry), under: [] })
    else (last?.under ?? above).push(line)
  }
  close()
  return { lists, below: above }
}

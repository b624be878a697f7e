import { withoutFrontMatter } from '../note/markdown'
import { excerptOf, type KeyedPlace, type Report } from '../reading'
import { requireWithinLimits } from '../table/grid'
import { unbulleted } from '../text/pieces'
import { audienceNamed } from './audiences'
import { placeOf } from './entry'
import { areHexes, labelledIn, type Labelled } from './labels'
import { keyLinesOf, type KeyLine } from './lines'

/** The lines that begin an entry. Where some hexes have headings, any other line only mentions one. */
function headsAmong(lines: KeyLine[]): Map<KeyLine, Labelled> {
  const all = lines.flatMap((line) => {
    const labelled = labelledIn(unbulleted(line.text), line.level > 0)
    return labelled ? [[line, labelled] as const] : []
  })
  const headings = all.filter(([{ level }]) => level > 0)
  return new Map(headings.length > 1 ? headings : all)
}

const SAMPLE_LENGTH = 100_000
/** Of a key's lines, at least one in so many begins an entry. */
const SPARSEST = 40

/** It is `sure` where the labels are called hexes. */
export function looksLikeKey(text: string, report: Report): 'sure' | 'likely' | undefined {
  const lines = keyLinesOf(withoutFrontMatter(text.slice(0, SAMPLE_LENGTH)), report)
  const heads = [...headsAmong(lines).values()]
  if (heads.length * SPARSEST < lines.filter((line) => line.text).length) return undefined
  if (heads.filter(({ isWorded }) => isWorded).length > 1) return 'sure'
  return areHexes(heads.map(({ hex }) => hex)) ? 'likely' : undefined
}

/** A key in Markdown or plain lines. A page that is named after a hex is that hex's. */
export function readKeyText(text: string, report: Report): KeyedPlace[] {
  const lines = keyLinesOf(withoutFrontMatter(text), report)
  const heads = headsAmong(lines)
  requireWithinLimits(heads.size, 0, report)
  const named = labelledIn(report.stem, true)
  if (named && heads.keys().every(({ level }) => level === 0))
    return [placeOf(named.hex, { text: named.rest, isSecret: false, level: 1 }, lines)]

  const entries: { hex: string; head: KeyLine; body: KeyLine[] }[] = []
  const outside: string[] = []
  let open: (typeof entries)[number] | undefined
  /** The level of a heading such as "Secrets", which may have whole hexes under it. */
  let secretLevel = 0
  for (const each of lines) {
    const { level } = each
    if (level > 0 && level <= secretLevel) secretLevel = 0
    const [line, labelled] = [
      { ...each, isSecret: each.isSecret || secretLevel > 0 },
      heads.get(each),
    ]
    const audience = level > 0 && !labelled ? audienceNamed(line.text) : undefined
    if (audience === 'secret') secretLevel ||= level

    if (labelled)
      entries.push((open = { hex: labelled.hex, head: { ...line, text: labelled.rest }, body: [] }))
    else if (level > 0 && !audience && level <= (open?.head.level || Infinity)) open = undefined
    else if (open) open.body.push(line)
    else if (line.text && level === 0) outside.push(line.text)
  }
  if (outside[0] && entries.length > 0)
    report.warn('linesLeftOut', { n: outside.length, text: excerptOf([outside[0]]) })
  return entries.map(({ hex, head, body }) => placeOf(hex, head, body))
}

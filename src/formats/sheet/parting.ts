import { isRule, type Line } from './lines'
import type { Marker } from './markers'
import { isName } from './prose'
import { readHeading } from './sections'

export const LEAST_SCORES = 3
/** How far above its scores a sheet may begin. */
const LONGEST_OPENING = 30

/** The line between two sets of scores that opens the second sheet, if one does. */
function openingBetween(lines: Line[], from: number, to: number): number | undefined {
  let opening: number | undefined
  for (let index = to - 1; index > Math.max(from, to - LONGEST_OPENING); index--) {
    const [text = '', above = ''] = [lines[index]?.text, lines[index - 1]?.text]
    const heading = readHeading(text)
    // These scores are a companion's.
    if (heading?.section === 'notes') return undefined
    if (heading?.section === 'name')
      return readHeading(above)?.section === 'notes' ? undefined : index
    const isTitle =
      !heading &&
      (!above || isRule(above)) &&
      /^\p{Lu}[^:]*$/u.test(text) &&
      isName(text.split(',')[0] ?? '', 4)
    if (isTitle) opening ??= index
    if (opening !== undefined && index < opening - 2) break
  }
  return opening
}

/** The indices at which sheets begin: a new one has a name of its own, and the scores once more. */
export function sheetStarts(lines: Line[], markers: Marker[]): number[] {
  const starts = [0]
  let seen = new Set<string>()
  for (const [at, { index, key }] of markers.entries()) {
    const next = markers.slice(at, at + LEAST_SCORES)
    const isAgain =
      new Set(next.map((each) => each.key)).size === LEAST_SCORES &&
      next.every((each) => seen.has(each.key))
    const opening = isAgain ? openingBetween(lines, markers[at - 1]?.index ?? 0, index) : undefined
    if (opening !== undefined) {
      starts.push(opening)
      seen = new Set()
    }
    seen.add(key)
  }
  return starts
}

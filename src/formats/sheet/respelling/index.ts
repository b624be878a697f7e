import type { Line } from '../lines'
import { isFrame } from '../markup'
import { doubting, type ReadLine, type Said } from '../meanings'
import { clausesOf } from './clauses'
import { withPlainFigures } from './figures'
import { withPlainLabel } from './labels'
import { withoutTables } from './tables'

/** The readers know one way to say each thing. Lines that say it otherwise are respelled for them. */
export interface Respelled {
  /** Numbered anew, since one line may have become several. */
  lines: Line[]
  said: Said
  /** The index in the text of the line that each came from. */
  origins: Map<number, number>
}

export function respell(given: Line[], said: Said, isScore: (label: string) => boolean): Respelled {
  const respelled: Respelled = { lines: [], said: {}, origins: new Map() }
  let [added, isInFrame] = [0, false]
  for (const line of withoutTables(given)) {
    // A property's values are listed beneath it.
    isInFrame = isFrame(line.text) || (isInFrame && line.indent > 0 && line.bullet === '-')
    const kind = said[line.at] ?? (isInFrame ? 'skipped' : undefined)
    for (const [index, written] of (kind ? [line.text] : clausesOf(line.text)).entries()) {
      if (index > 0) added++
      const at = line.at + added
      const text = withPlainLabel(withPlainFigures(written, isScore))
      respelled.lines.push({ ...line, at, text, written })
      respelled.origins.set(at, line.at)
      if (kind) respelled.said[at] = kind
    }
  }
  return respelled
}

/** Puts the clauses of each line together again. */
export function rejoined(read: ReadLine[], { origins }: Respelled): ReadLine[] {
  return Array.from(
    Map.groupBy(read, ({ at }) => origins.get(at) ?? at),
    ([at, clauses]) => {
      const understood = clauses.filter(({ kind }) => kind !== 'unread' && kind !== 'note')
      const isPartly = understood.length > 0 && understood.length < clauses.length
      const whole = {
        kind: (understood.find(({ kind }) => kind !== 'heading') ?? clauses[0])?.kind ?? 'unread',
        became: clauses.flatMap(({ became }) => became),
        doubts: clauses.flatMap(({ doubts }) => doubts),
      }
      return { ...(isPartly ? doubting(whole, 'linePartlyRead') : whole), at }
    },
  )
}

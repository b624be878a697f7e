import type { GameFormats } from '../game'
import { Report } from '../reading'
import { linesOf } from './lines'
import type { Said, SheetSource } from './meanings'

/** Reads one sheet, from text that has no markup. */
export function readSheet(text: string, game: GameFormats, said: Said = {}, file = '') {
  const report = new Report(file)
  const { sheet, read: lines } = game.readSheet(linesOf(text, report), said, report)
  const ofLines = new Set(lines.flatMap(({ doubts }) => doubts.map(({ params }) => params)))
  const source: SheetSource = {
    game: sheet.game,
    text,
    said,
    lines,
    kinds: [
      'name',
      'scores',
      ...game.lineKinds,
      'money',
      'description',
      'heading',
      'note',
      'skipped',
    ],
    warnings: report.warnings,
    remarks: report.warnings.filter((each) => !('params' in each && ofLines.has(each.params))),
  }
  return { sheet, source }
}

/** What the GM has said of lines stays with them when the text around them changes. */
export function followLines(said: Said, was: string, now: string): Said {
  const [before, after] = [was.split('\n'), now.split('\n')]
  const places = Map.groupBy(after.keys(), (at) => after[at])
  const followed: Said = {}
  for (const [at, line] of before.entries()) {
    // Where no line was added or taken away, one that is being retyped keeps its place.
    const [kind, place] = [
      said[at],
      places.get(line)?.shift() ?? (before.length === after.length ? at : undefined),
    ]
    if (kind && place !== undefined) followed[place] = kind
  }
  return followed
}

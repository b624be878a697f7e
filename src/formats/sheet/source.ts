import { RECIPIENTS } from '../forum/thread/furniture'
import type { GameFormats } from '../game'
import { excerptOf, Report } from '../reading'
import { partSecrets } from './confided'
import { addLine, linesOf } from './lines'
import { plainSheetText } from './markup'
import { meaning, type Said, type SheetSource } from './meanings'
import { LEAST_SCORES } from './parting'

/** The game's reader never sees what was said to the GM alone, so it cannot put that on the sheet. */
function readKeepingSecrets(text: string, game: GameFormats, said: Said, report: Report) {
  const written = text.split('\n')
  const parts = partSecrets(text).map((part, at) =>
    // A private line is made public only by saying what it is.
    said[at] && !part.open ? { open: part.secret, secret: '' } : part,
  )
  const open = linesOf(parts.map((part) => part.open).join('\n'), report).filter(
    (line) => line.text || !parts[line.at]?.secret,
  )
  const { sheet, read } = game.readSheet(open, said, report)
  const lines = new Map(read.map((line) => [line.at, line]))
  for (const [at, { secret }] of parts.entries()) {
    if (!secret || said[at] === 'skipped') continue
    const line = lines.get(at) ?? { ...meaning('note'), at }
    const isNoted = line.kind === 'note' || line.kind === 'unread'
    const params = { text: excerptOf([secret]) }
    const code = lines.has(at) ? 'wordsPrivate' : 'linePrivate'
    lines.set(at, { ...line, doubts: [...line.doubts, { code, params }] })
    report.warn(code, params)
    // The rest of the line tells what the remark is about.
    sheet.note = addLine(sheet.note, isNoted ? secret : (written[at] ?? '').trim())
  }
  if (written.some((line) => RECIPIENTS.test(line))) report.warn('privateStartUnknown', {})
  return { sheet, lines: [...lines.values()].sort((a, b) => a.at - b.at) }
}

/** Reads one sheet, from text that has no markup. */
export function readSheet(text: string, game: GameFormats, said: Said = {}, file = '') {
  const report = new Report(file)
  const { sheet, lines } = readKeepingSecrets(text, game, said, report)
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

/** How far into a post its scores are looked for. So few characters cannot make too many lines. */
const SCORES_WITHIN = 9000

/** Whether a post, markup and all, has enough of the game's scores to be a sheet. */
export function holdsScores(text: string, game: GameFormats): boolean {
  const plain = plainSheetText(text.slice(0, SCORES_WITHIN), () => true)
  const markers = game.findScores(linesOf(plain, new Report('')))
  return new Set(markers.map(({ key }) => key)).size >= LEAST_SCORES
}

/** What the GM has said of lines stays with them when the text around them changes. */
export function followLines(said: Said, was: string, now: string): Said {
  const [before, after] = [was.split('\n'), now.split('\n')]
  const places = Map.groupBy(after.keys(), (at) => after[at])
  const [partsBefore, partsAfter] = [partSecrets(was), partSecrets(now)]
  const followed: Said = {}
  for (const [at, line] of before.entries()) {
    // Where no line was added or taken away, one that is being retyped keeps its place. If it has
    // just become private, what was said of it would make it public again.
    const isRetyped =
      before.length === after.length && (!partsBefore[at]?.open || partsAfter[at]?.open !== '')
    const [kind, place] = [said[at], places.get(line)?.shift() ?? (isRetyped ? at : undefined)]
    if (kind && place !== undefined) followed[place] = kind
  }
  return followed
}

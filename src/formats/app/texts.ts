import { readLog } from '../forum/log'
import { plainForumText } from '../forum/markup'
import { fencedGeneratorsIn } from '../generator'
import { isKeyGrid } from '../key/grid'
import { labelledIn } from '../key/labels'
import { looksLikeKey, readKeyText } from '../key/text'
import { FENCE, readTextMapper } from '../map/text-mapper'
import { frontMatterOf } from '../note/markdown'
import type { Page } from '../note/vault'
import { asksForTables, type ReadAs } from '../read-as'
import { Report, type Contents } from '../reading'
import { tidy } from '../table/grid'
import { isCells, plainPiecesOf, unbulleted, type Piece } from '../text/pieces'
import { readsAsBestiary } from '../record/stat-blocks'
import { cellsIn, linesIn } from './delimited'
import type { Find } from './find'
import { readGrid, recordsIn } from './grids'
import { piecesOf, readLonePage, readNumberedLines, readVaultPage } from './pages'
import { readStatBlocks } from './records'

/** Lines that are longer than this on average are paragraphs, and no list. */
const PROSE_LINE_LENGTH = 160

const WRAPPED_LENGTH = 50

/** A single line, or sentences that go on from line to line. */
function isRunningText(lines: string[]): boolean {
  const goesOn = (line: string, index: number) =>
    /^\p{Ll}/u.test(lines[index + 1] ?? '') &&
    (line.endsWith(',') || (line.length > WRAPPED_LENGTH && !/[.!?]$/.test(line)))
  const isSentence = lines.length === 1 && /\p{L} \p{L}/u.test(lines[0] ?? '')
  return (
    isSentence ||
    (lines.filter(goesOn).length * 5 >= lines.length && lines.some((line) => /[.!?]$/.test(line)))
  )
}

const hasSomething = (finds: Partial<Contents>[]) =>
  finds.some((find) => Object.values(find).some(({ length }) => length > 0))

function keyIn(text: string, report: Report, readAs: ReadAs | undefined): Find[] | undefined {
  const look = readAs ? readAs === 'places' : looksLikeKey(text, report)
  const places = look ? readKeyText(text, report) : []
  if (look === 'likely') report.warn('takenForKey')
  return places.length > 0 ? [{ places }] : undefined
}

/** Stat blocks, where they are asked for or are most of the text. */
function foesIn(pieces: Piece[], report: Report, readAs: ReadAs | undefined): Find[] | undefined {
  if (readAs && readAs !== 'foes') return undefined
  const draft = new Report(report.file)
  const foes = readStatBlocks(pieces, draft)
  const isBestiary = readsAsBestiary(
    pieces.map((piece) => (isCells(piece) ? '' : piece.text)).join('\n'),
  )
  const headings = pieces.filter((piece) => !isCells(piece) && piece.level).length
  if (foes.length < (readAs ? 1 : Math.max(isBestiary ? 1 : 2, headings / 4))) return undefined
  report.adopt(draft)
  return [{ foes }]
}

/** The tables of a page that are said to list places, foes or items. Those whose headers show it go first. */
function recordsOfPage(
  pieces: Piece[],
  report: Report,
  readAs: 'places' | 'foes' | 'items' | 'wares',
  isSure: boolean,
) {
  const grids = pieces.filter(isCells).map(({ lines }) => tidy(lines, report))
  return grids
    .filter((lines) => !isSure || recordsIn(lines, new Report(report.file))?.[readAs])
    .flatMap((lines) => recordsIn(lines, report, readAs) ?? [])
}

/** Markdown or HTML. */
export function inPage(
  page: Page,
  { readAs, isInVault }: { readAs?: ReadAs | undefined; isInVault: boolean },
): Find[] {
  const { text, isHtml, report } = page
  if (!readAs && FENCE.test(text))
    return [
      { maps: readTextMapper(text, report) },
      ...inPage({ ...page, text: text.replace(FENCE, '') }, { isInVault }),
    ]
  const generated = !readAs || asksForTables(readAs) ? fencedGeneratorsIn(text, report) : []
  if (generated.length > 0) return [{ tables: generated }, ...(readAs ? [] : readVaultPage(page))]
  if (!readAs && isInVault) return readVaultPage(page)
  if (asksForTables(readAs)) {
    const finds = readLonePage(page, readAs)
    return finds.length > 0 || isInVault || isHtml ? finds : inPlainText(text, report, readAs)
  }

  const pieces = piecesOf(page, new Report(report.file), true)
  const isListed =
    readAs === 'places' || readAs === 'foes' || readAs === 'items' || readAs === 'wares'
  const listed = isListed ? recordsOfPage(pieces, report, readAs, true) : []
  if (hasSomething(listed)) return listed
  const key = isHtml ? undefined : keyIn(text, report, readAs)
  if (key) return key
  const matter = readAs && !isHtml ? plainPiecesOf(frontMatterOf(text)) : []
  const foes = foesIn([...matter, ...pieces], report, readAs)
  if (foes)
    return readAs
      ? foes
      : [
          ...foes,
          ...readLonePage({ ...page, report: new Report(report.file) }).filter(
            ({ tables }) => tables?.length,
          ),
        ]
  if (!isListed) return readLonePage(page)
  const guessed = isInVault ? [] : recordsOfPage(pieces, report, readAs, false)
  if (isInVault) report.warn('fileSkipped')
  return guessed
}

/** A spreadsheet's text, or lines. An even table of them is the last resort, and says so. */
export function inPlainText(text: string, report: Report, readAs: ReadAs | undefined): Find[] {
  const cells = cellsIn(text, report)
  // A key's lines may have a comma each, and be no spreadsheet for that.
  const mayBeKey =
    !cells ||
    (!isKeyGrid(tidy(cells, report)) &&
      labelledIn(unbulleted(plainForumText(text.slice(0, 200))), false))
  const key = mayBeKey && keyIn(text, report, readAs)
  if (key) return key
  if (cells) return [readGrid({ name: report.stem, lines: cells }, report, readAs)]

  const rows = linesIn(text)
  const pieces = plainPiecesOf(plainForumText(rows.join('\n')))
  const foes = foesIn(pieces, report, readAs)
  if (foes) return foes
  const tables =
    (!readAs || asksForTables(readAs)) && readNumberedLines(pieces, report, readAs !== undefined)
  if (tables) return [{ tables }]
  if (!readAs && text.length / rows.filter((row) => row.trim()).length > PROSE_LINE_LENGTH) {
    report.warn('takenForLog')
    return [{ sessions: readLog(text, report) }]
  }
  if (!readAs && isRunningText(rows.map((row) => row.trim()).filter(Boolean))) {
    report.warn('takenForProse')
    return [{ page: { text, isHtml: false, report } }]
  }
  const lines = rows.map((row, index) => ({ number: index + 1, cells: [row] }))
  return [readGrid({ name: report.stem, lines }, report, readAs)]
}

import type { System } from '@rules/systems'
import { isRecordHeader, readItemRecord } from '../gekokujo/item'
import { readLoot } from '../gekokujo/sheet-reader'
import { excerptOf, Report, type Contents } from '../reading'
import { partSecrets } from '../sheet/confided'
import { readRankedList } from '../sheet/figures'
import { linesOf, type Line } from '../sheet/lines'
import { authorsIn, plainSheetText } from '../sheet/markup'
import { LEAST_SCORES, sheetStarts } from '../sheet/parting'
import { readHeading } from '../sheet/sections'
import { readSheet } from '../sheet/source'
import { FORMATS, GAME_FORMATS, USUAL_FORMATS } from './games'

const LONGEST_SHEET = 500_000
/** More blocks of scores than a party has are a bestiary. */
const MOST_SHEETS = 12

interface SheetHints {
  system: System | undefined
  /** The GM has said that it is a hero's sheet. */
  isAsked: boolean
}

/** A sheet whose scores cannot be read still shows itself, and then the GM is told what it lacks. */
function hasSheetLists(lines: Line[]): boolean {
  const sections = lines.map(({ text }) => readHeading(text)?.section)
  const skills = sections.indexOf('skills')
  return (
    skills >= 0 &&
    sections.includes('gear') &&
    lines
      .slice(skills, skills + 3)
      .some(({ text }) => readRankedList(readHeading(text)?.rest ?? text).ranked.length > 0)
  )
}

function gameOf(lines: Line[]) {
  for (const game of GAME_FORMATS) {
    const markers = game.findScores(lines)
    if (new Set(markers.map(({ key }) => key)).size >= LEAST_SCORES)
      return { game, starts: sheetStarts(lines, markers) }
  }
  if (!hasSheetLists(lines)) return undefined
  const game = GAME_FORMATS.find((each) => each.findScores(lines).length > 0) ?? USUAL_FORMATS
  return { game, starts: [0] }
}

/** Without its private remarks, which may name scores of their own. */
const openLines = (plain: string, report: Report) => linesOf(plain.replace(/%%.*?%%/g, ''), report)

/** A player may send the whole sheet in a private block. */
function plainOf(text: string, report: Report) {
  const holdsSheet = (plain: string) => gameOf(openLines(plain, report)) !== undefined
  const plain = plainSheetText(text)
  if (!plain.includes('%%') || holdsSheet(plain)) return { plain, wasPrivate: false }
  const opened = plainSheetText(text, (inside) => holdsSheet(plainSheetText(inside)))
  return { plain: opened, wasPrivate: opened !== plain }
}

export function isSheet(text: string, report: Report): boolean {
  const found =
    text.length <= LONGEST_SHEET && gameOf(openLines(plainOf(text, report).plain, report))
  return found ? found.starts.length <= MOST_SHEETS : false
}

/** The usual game takes whatever has the common scores, so any sign of the campaign's own prevails. */
function readerOf(lines: Line[], { system, isAsked }: SheetHints) {
  const found = gameOf(lines) ?? { game: USUAL_FORMATS, starts: [0] }
  if (!system || found.game !== USUAL_FORMATS) return found
  const own = FORMATS[system]
  const hasNoScores = found.game.findScores(lines).length === 0
  return isAsked || hasNoScores || own.findScores(lines).length > 0
    ? { ...found, game: own }
    : found
}

/** A text may hold the whole party's. */
export function readSheets(
  text: string,
  report: Report,
  hints: SheetHints,
): Pick<Contents, 'characters' | 'sheetSources'>[] {
  const { plain, wasPrivate } = plainOf(text, report)
  if (wasPrivate) report.warn('sheetPrivate', {})
  const [raw, lines] = [plain.split('\n'), openLines(plain, report)]
  if (authorsIn(raw).size > 1) report.warn('threadInSheet', {})
  const { game, starts } = readerOf(lines, hints)
  if (!hints.system && game === USUAL_FORMATS && game.findScores(lines).length < LEAST_SCORES)
    report.warn('gameGuessed', {})
  const firsts = starts.map((index) => (index === 0 ? 0 : lines[index]?.at))
  return firsts.map((first, at) => {
    const { sheet, source } = readSheet(
      raw.slice(first, firsts[at + 1]).join('\n'),
      game,
      {},
      report.file,
    )
    if (at > 0) report.warn('sheetAnother', { name: sheet.name })
    for (const warning of source.warnings) report.warnings.push(warning)
    return { characters: [sheet], sheetSources: [source] }
  })
}

/** Loot in the rule text's form: each record, with the lines beneath it. `undefined` for any other text. */
export function readItemList(text: string, report: Report): Contents['items'] | undefined {
  if (text.length > LONGEST_SHEET || !text.includes(' / ')) return undefined
  const parts = partSecrets(plainSheetText(text))
  const lines = linesOf(parts.map(({ open }) => open).join('\n'), report)
  const filled = lines.filter((line) => line.text && !isRecordHeader(line.text))
  const isRecord = (line: Line) =>
    line.text.includes(' / ') && readItemRecord(line.text, new Report('')) !== undefined
  if (!filled.slice(0, 2).some(isRecord) || filled.filter(isRecord).length * 3 < filled.length)
    return undefined
  // Loot has no secret notes to keep a private remark in.
  for (const [at, { secret }] of parts.entries())
    if (secret) report.warn('lineSkipped', { line: at + 1, text: excerptOf([secret]) })
  return readLoot(lines, report)
}

import { LIMITS } from '@api/base/fields'
import { range } from '@rules/arithmetic'
import { itemFrom } from '../gekokujo/item'
import { excerptOf, type Contents, type Report } from '../reading'
import { attacksIn } from '../record/attacks'
import { Fields, plainColumnNamed } from '../record/fields'
import { statBlocksIn } from '../record/stat-blocks'
import { isRangeWord, isRollHeader, isWeightHeader, rangeColumnsOf } from '../table/columns'
import { cellOf, widthOf, type Line } from '../table/grid'
import type { Piece } from '../text/pieces'
import { readNumber, simplify } from '../text/words'
import { GAME_FORMATS } from './games'

export type RecordKind = 'foes' | 'items'

const LONGEST_HEADER = 60

function columnNamed(header: string): string | undefined {
  if (header.length > LONGEST_HEADER) return undefined
  const words = simplify(header.replace(/\(.*\)|,.*/, ''))
    .replace(/^(armou?r class|класс (доспеха|брони))$/, 'ac')
    .replace(/^(hitpoints|max hp)$/, 'hp')
    .replace(/^(monster|creature|item) name$/, 'name')
  return (
    plainColumnNamed(words) ?? GAME_FORMATS.map((game) => game.figureNamed(words)).find(Boolean)
  )
}

const HEADER_WITHIN = 10

/** What bestiaries tell of a creature, and we have no figure for. */
const CREATURE_TRAIT =
  /^(size|environments?|habitats?|biomes?|alignment|xp|hd|hit dice|morale|ml|speed|movement|senses|размер|среда( обитания)?|ареал|мировоззрение|опыт|кх|мораль|скорость)$/

const isTrait = (cell: string) => CREATURE_TRAIT.test(simplify(cell))

const headerAt = (lines: Line[]) =>
  lines
    .slice(0, HEADER_WITHIN)
    .findIndex(
      ({ cells }) =>
        cells.some((cell) => columnNamed(cell) === 'name') &&
        cells.filter((cell) => columnNamed(cell) ?? isTrait(cell)).length > 1,
    )

export function recordKindOf(lines: Line[]): RecordKind | undefined {
  const cells = lines[headerAt(lines)]?.cells ?? []
  const has = (...columns: string[]) =>
    cells.some((cell) => columns.some((column) => column === columnNamed(cell)))
  if (
    cells.length === 0 ||
    cells.some((cell) => isRollHeader(cell) && !isRangeWord(cell)) ||
    rangeColumnsOf(lines).some(({ isNamed }) => isNamed)
  )
    return undefined
  if (has('attacks', ...GAME_FORMATS.flatMap(({ tellingFigures }) => tellingFigures))) return 'foes'
  // A name and a weight alone are a table's.
  if (
    has('durability', 'characteristic') ||
    (has('mass') &&
      (has('type', 'quantity') ||
        cells.some((cell) => /^(mass|масса|cost|price|цена|стоимость)/i.test(cell))))
  )
    return 'items'
  const isRolled =
    cells.some(isWeightHeader) || rangeColumnsOf(lines).some(({ hasRanges }) => hasRanges)
  return has('rating') || (cells.filter(isTrait).length > 1 && !isRolled) ? 'foes' : undefined
}

const isNumber = (cell: string) => readNumber(cell) !== undefined

/** The first row has a number where the others have theirs, so it is one of them. */
export function hasNoHeader(lines: Line[]): boolean {
  const isOfNumbers = (column: number) =>
    lines.filter((line) => isNumber(cellOf(line, column))).length > lines.length * 0.8
  return lines[0]?.cells.some((cell, column) => isNumber(cell) && isOfNumbers(column)) ?? false
}

/** Short names, each with a figure and more, and nothing to say what they are. */
export const looksLikeFoes = (lines: Line[]): boolean =>
  hasNoHeader(lines) &&
  widthOf(lines) > 3 &&
  lines.every((line) => /\p{L}/u.test(cellOf(line, 0)) && cellOf(line, 0).length <= LIMITS.name)

/** Where no column is called a name, the first that holds words is taken for it. */
function guessHeader(
  lines: Line[],
  report: Report,
): { top: number; columns: (string | undefined)[] } {
  const top = hasNoHeader(lines) || widthOf(lines) < 2 ? -1 : 0
  const named = lines[top + 1]?.cells.findIndex((cell) => /\p{L}/u.test(cell)) ?? -1
  if (named < 0) report.refuse('noHeader')
  const columns = range(widthOf(lines)).map((column) => columnNamed(cellOf(lines[top], column)))
  return { top, columns: columns.with(named, 'name') }
}

function foeOf(name: string, fields: Fields): Contents['foes'][number] {
  const tags = [fields.text('tags'), fields.text('type')]
    .flatMap((text) => text.split(/[,;]/))
    .map((tag) => tag.trim())
    .filter(Boolean)
  const own = { name, tags, rating: fields.whole('rating', 1) ?? null }
  const attacks = attacksIn(fields)
  // A game takes the cells that it reads, so the next is asked only if it finds nothing.
  const figures = GAME_FORMATS.values()
    .map((game) => game.readFoe(name, fields, attacks))
    .find(Boolean)
  return { ...own, ...figures, notes: { secret: fields.notes() } }
}

/** Foes or items, a row each, under a header in either language. */
export function readRecords(lines: Line[], kind: RecordKind, report: Report): Partial<Contents> {
  const at = headerAt(lines)
  const { top, columns } =
    at < 0
      ? guessHeader(lines, report)
      : { top: at, columns: lines[at]?.cells.map(columnNamed) ?? [] }
  const header = lines[top] ?? { number: 0, cells: [] }
  const rows = lines.slice(top + 1).flatMap((line) => {
    const fields = new Fields(header, columns, line, report)
    const name = fields.text('name').replace(/\s+/g, ' ')
    if (!name) report.warn('nameless', { line: line.number, text: excerptOf(line.cells) })
    return name && line.cells.join() !== header.cells.join() ? { name, fields } : []
  })
  if (rows.length === 0 && lines.length > top + 1) report.refuse('noNames')
  return kind === 'foes'
    ? { foes: rows.map(({ name, fields }) => foeOf(name, fields)) }
    : { items: rows.map(({ name, fields }) => itemFrom(name, fields, report)) }
}

/** The foes of a page of stat blocks. Each keeps its whole text in its notes, so no figure is lost. */
export function readStatBlocks(pieces: Piece[], report: Report): Contents['foes'] {
  const telling = GAME_FORMATS.flatMap(({ tellingFigures }) => tellingFigures)
  return statBlocksIn(pieces, report.stem, columnNamed)
    .filter(({ figures }) => figures.size > 1 && telling.some((column) => figures.has(column)))
    .map(({ number, name, figures, lines }) => {
      const lineOf = (part: 'label' | 'value') => ({
        number,
        cells: [...figures.values()].map((figure) => figure[part]),
      })
      const fields = new Fields(lineOf('label'), [...figures.keys()], lineOf('value'), report)
      return { ...foeOf(name, fields), notes: { secret: lines.join('\n') } }
    })
}

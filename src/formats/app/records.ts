import { itemFrom } from '../gekokujo/item'
import { excerptOf, type Contents, type Report } from '../reading'
import { attacksIn } from '../record/attacks'
import { Fields, plainColumnNamed } from '../record/fields'
import { isRollHeader } from '../table/columns'
import type { Line } from '../table/grid'
import { GAME_FORMATS } from './games'

export type RecordKind = 'foes' | 'items'

function columnNamed(header: string): string | undefined {
  const words = header.replace(/\(.*\)|,.*/, '')
  return (
    plainColumnNamed(words) ?? GAME_FORMATS.map((game) => game.figureNamed(words)).find(Boolean)
  )
}

const HEADER_WITHIN = 10

const headerAt = (lines: Line[]) =>
  lines
    .slice(0, HEADER_WITHIN)
    .findIndex(
      ({ cells }) =>
        cells.some((cell) => columnNamed(cell) === 'name') && cells.filter(columnNamed).length > 1,
    )

export function recordKindOf(lines: Line[]): RecordKind | undefined {
  const cells = lines[headerAt(lines)]?.cells ?? []
  const has = (...columns: string[]) =>
    cells.some((cell) => columns.some((column) => column === columnNamed(cell)))
  if (cells.some(isRollHeader)) return undefined
  if (has('attacks', ...GAME_FORMATS.flatMap(({ tellingFigures }) => tellingFigures))) return 'foes'
  // A name and a weight alone are a table's.
  if (
    has('durability', 'characteristic') ||
    (has('mass') && (has('type', 'quantity') || cells.some((cell) => /^(mass|масса)/i.test(cell))))
  )
    return 'items'
  return has('rating') ? 'foes' : undefined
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
  const top = headerAt(lines)
  const header = lines[top] ?? report.refuse('noHeader')
  const columns = header.cells.map(columnNamed)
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

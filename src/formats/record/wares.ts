import { LIMITS } from '@api/base/fields'
import { MAX_CIRCLE, WARE_KINDS, type NewWare, type WareKind } from '@api/play/catalogue'
import { WARE_COLUMNS, WARE_KIND_NAMES } from '@wording/play/catalogue'
import { excerptOf, type Report } from '../reading'
import { cellOf, type Line } from '../table/grid'
import { keysOf, lexicon, readWhole, simplify } from '../text/words'
import { defined, Fields, plainColumnNamed } from './fields'

const HEADER_WITHIN = 10
const LONGEST_HEADER = 60

const SYNONYMS: Partial<Record<keyof typeof WARE_COLUMNS, string[]>> = {
  name: ['ware', 'товар', 'spell', 'заклинание', 'technique', 'приём'],
  price: ['cost', 'value', 'fee', 'стоимость', 'плата'],
  circle: ['rank', 'spell level', 'ранг'],
  figures: ['how it works', 'как работает'],
}
const ownColumnNamed = lexicon(keysOf(WARE_COLUMNS), (key) => [
  WARE_COLUMNS[key],
  ...(SYNONYMS[key] ?? []),
])

function columnNamed(header: string): string | undefined {
  if (header.length > LONGEST_HEADER) return undefined
  const words = simplify(header.replace(/\(.*\)|,.*/, ''))
  const column = ownColumnNamed(words) ?? plainColumnNamed(words)
  return column === 'description' ? 'notes' : column
}

const KIND_SYNONYMS = {
  item: ['вещь'],
  rations: [],
  spell: ['cantrip', 'чары', 'фокус'],
  technique: ['техника'],
}
const kindNamed = lexicon(WARE_KINDS, (kind) => [WARE_KIND_NAMES[kind], ...KIND_SYNONYMS[kind]])

const RATIONS =
  /^(?:(?:a )?day\W{0,2}s? |trail |дневной |походный |сухой )?(?:rations?|рационы?|паек|пайки)$/

export const kindOfName = (name: string): WareKind =>
  RATIONS.test(simplify(name)) ? 'rations' : 'item'

/** `40`, `1 200 gp`. Another coin would need a rate of exchange, so it is not read. */
export function readPrice(text: string): number | undefined {
  const price = readWhole(text.replace(/ ?(?:gp|gold|coins?|зм|зол|мон(?:ет[аы]?)?)\.?$/i, ''))
  return price !== undefined && price >= 0 && price <= LIMITS.amount ? price : undefined
}

function readCircle(text: string): number | undefined {
  if (/^(?:cantrip|чары|фокус|заговор)/i.test(text)) return 0
  const circle = Number(
    /^(\d{1,2})(?:-?[а-я]{1,2}|st|nd|rd|th)?(?: круг| circle)?$/i.exec(text)?.[1],
  )
  return circle <= MAX_CIRCLE ? circle : undefined
}

function readLevel(text: string): number | undefined {
  const level = readWhole(text) ?? 0
  return level >= 1 && level <= LIMITS.level ? level : undefined
}

const headerAt = (lines: Line[]) =>
  lines.slice(0, HEADER_WITHIN).findIndex(({ cells }) => cells.map(columnNamed).includes('name'))

const columnsOf = (lines: Line[]) => lines[headerAt(lines)]?.cells.map(columnNamed) ?? []

export const hasPrices = (lines: Line[]): boolean => columnsOf(lines).includes('price')

/** A name and a price alone may be a table to roll on, so that is not enough. */
export function isCatalogue(lines: Line[]): boolean {
  const columns = columnsOf(lines)
  const hasCircles = lines[headerAt(lines)]?.cells.some((cell) => /^(?:circle|круг)$/i.test(cell))
  return hasCircles === true || ['kind', 'price', 'figures'].every((each) => columns.includes(each))
}

/** An item's figures may stand in the columns of the rule text's form. */
function figuresIn(fields: Fields, type: string): string {
  const own = fields.text('figures')
  const effect = [fields.text('damage'), fields.text('characteristic')].filter(Boolean).join(', ')
  const [durability, mass] = [fields.text('durability'), fields.text('mass')]
  const parts =
    durability || mass
      ? [type, effect, durability, mass].map((each) => each || '—')
      : [type, effect, own]
  return [parts.filter(Boolean).join(' / '), (durability || mass) && own].filter(Boolean).join(', ')
}

/** An empty cell is left out, so that it spares what the catalogue has. */
function wareOf(name: string, fields: Fields, usual: WareKind | undefined): NewWare {
  const said = [fields.text('kind'), fields.text('type')].filter(Boolean)
  const circle = fields.read('circle', readCircle)
  const kind =
    said.map(kindNamed).find(Boolean) ??
    usual ??
    (circle === undefined ? kindOfName(name) : 'spell')
  const figures = figuresIn(fields, said.find((each) => !kindNamed(each)) ?? '')
  const numbers = {
    circle,
    price: fields.read('price', readPrice),
    level: fields.read('level', readLevel),
  }
  const texts = { figures: figures || undefined, description: fields.notes() || undefined }
  return { name, kind, ...defined(numbers), ...defined(texts) }
}

/** A ware a row. A header such as “Spell” over the names says what they all are. */
export function readWares(lines: Line[], report: Report): NewWare[] {
  const top = headerAt(lines)
  const header = lines[top] ?? report.refuse('noHeader')
  const columns = columnsOf(lines)
  const usual = kindNamed(cellOf(header, columns.indexOf('name')))
  const wares = lines.slice(top + 1).flatMap((line) => {
    const fields = new Fields(header, columns, line, report)
    const name = fields.text('name').replace(/\s+/g, ' ')
    if (!name) report.warn('nameless', { line: line.number, text: excerptOf(line.cells) })
    return name && line.cells.join() !== header.cells.join() ? wareOf(name, fields, usual) : []
  })
  return wares.length > 0 ? wares : report.refuse('noNames')
}

import { clamp } from '../arithmetic'
import type { Roll } from '../dice/roll'
import { readColumn } from '../stocking/vocabulary'
import { capitalised, firstNumber, type Gender } from './grammar'
import { FIRST_KEY, Picker, type DrawOptions } from './picking'
import { RolledRow } from './rolled-row'
import type { Shelf } from './shelf'
import { madeIn, roleOf, type Role, type Row, type ThingKind } from './table'

export { DrawTooLargeError, type DrawOptions } from './picking'

export const MAX_FOE_COUNT = 50

export interface Cell {
  column: string
  text: string
}

interface Brought {
  /** Those that are filled, but for the forms of a word. */
  cells: Cell[]
  foes: { foeId: string; count: number }[]
  rating: number | null
}

/** A thing that a row has made, and that the GM may keep. */
export interface Made extends Brought {
  kind: ThingKind
  name: string
  text: string
  /** How many there are; of coins, the amount. */
  count: number
  rowId: string
}

/** What a table gave, with every roll on the way to it. */
export interface Drawn extends Brought {
  kind: Row['kind']
  text: string
  gender: Gender | null
  made: Made[]
  rolls: Roll[]
  /** The rows that came up, from the top. */
  rowIds: string[]
  /** The once-only rows among them. */
  onceRowIds: string[]
}

export const cellFor = (cells: Cell[], role: Role): string | undefined =>
  cells.find(({ column }) => roleOf(column) === role)?.text

const numberFor = (cells: Cell[], role: Role) => firstNumber(cellFor(cells, role) ?? '')

const cellsOf = (rolled: RolledRow): Cell[] =>
  rolled.table.columns.flatMap((column, index) => {
    // The dice in a thing's figures are its damage, and not a roll to make now.
    const text =
      readColumn(column) === 'figures'
        ? rolled.row.cells[index]
        : roleOf(column) !== 'wordForm' && rolled.cell(index, rolled.place)
    return text ? { column, text } : []
  })

function broughtBy(rolled: RolledRow): Brought {
  const [{ row, place }, cells] = [rolled, cellsOf(rolled)]
  const count = numberFor(cells, 'count') ?? firstNumber(rolled.ownWords(place)) ?? place?.count
  return {
    cells,
    foes: row.foes.map((foe) => ({
      ...foe,
      count: foe.count ?? clamp(count ?? 1, 1, MAX_FOE_COUNT),
    })),
    rating: row.rating ?? numberFor(cells, 'rating') ?? null,
  }
}

const LEADING_COUNT = /^(\d+)\s*[×xх]?\s+/

function madeBy(rolled: RolledRow, kind: ThingKind): Made {
  const { place } = rolled
  const [brought, text] = [broughtBy(rolled), rolled.words(place)]
  const isCounted = ['foe', 'item', 'coins'].includes(kind)
  const one = isCounted ? rolled.words({ ...place, single: true }).replace(LEADING_COUNT, '') : text
  const written = firstNumber(kind === 'coins' ? text : (LEADING_COUNT.exec(text)?.[1] ?? ''))
  const count = numberFor(brought.cells, 'count') ?? written ?? place?.count ?? 1
  const called = cellFor(brought.cells, 'name') ?? cellFor(brought.cells, 'role')
  const name = capitalised(called ?? (kind === 'coins' ? text : one))
  return { ...brought, kind, name, text, count: isCounted ? count : 1, rowId: rolled.row.id }
}

const kindMadeBy = ({ row, table }: RolledRow) => row.makes ?? madeIn(table)

const bringsSomething = (rolled: RolledRow) =>
  rolled.row.foes.length > 0 || (kindMadeBy(rolled) ?? rolled.row.rating) !== null

/** A row such as `2d4 [Beast]` only counts the thing that another makes, and makes no second one. */
function passesOn(rolled: RolledRow, kind: ThingKind): boolean {
  const nameOf = (each: RolledRow) => madeBy(each, kind).name
  const below = rolled.family.slice(1).filter((each) => kindMadeBy(each) === kind)
  return below.some((each) => nameOf(each) === nameOf(rolled))
}

function summarise(picker: Picker, top: RolledRow, gender: Gender | undefined): Drawn {
  top.place = { gender, count: undefined }
  const text = top.words(top.place)
  const chain = new Set([top])
  for (const { nested } of chain) if (nested) chain.add(nested)
  const cells = [...chain].flatMap(cellsOf)

  const bringers = top.family.filter((each) => chain.has(each) || bringsSomething(each))
  const brought = bringers.map(broughtBy)
  const made = bringers.flatMap((each) => {
    const kind = kindMadeBy(each)
    return kind && !passesOn(each, kind) ? madeBy(each, kind) : []
  })
  return {
    kind: ([...chain].at(-1) ?? top).row.kind,
    text,
    cells,
    gender: top.genderIn() ?? null,
    made,
    foes: brought.flatMap(({ foes }) => foes),
    rating: brought[0]?.rating ?? (Math.max(0, ...brought.map((each) => each.rating ?? 0)) || null),
    rolls: picker.rolls,
    rowIds: picker.rows.map(({ id }) => id),
    onceRowIds: picker.rows.filter(({ once, used }) => once && !used).map(({ id }) => id),
  }
}

/** `undefined` if the table has no row to give. */
export function drawFrom(shelf: Shelf, tableId: string, options: DrawOptions): Drawn | undefined {
  const picker = new Picker(shelf, options)
  const top = RolledRow.from(picker, tableId, FIRST_KEY)
  return top && summarise(picker, top, options.gender)
}

/** What a chosen row gives; `undefined` if there is no such table. */
export function drawRow(
  shelf: Shelf,
  tableId: string,
  row: Row,
  options: DrawOptions,
): Drawn | undefined {
  const [picker, table] = [new Picker(shelf, options), shelf.table(tableId)]
  return table && summarise(picker, new RolledRow(picker, table, row, FIRST_KEY), options.gender)
}

import { isCells, type Piece, type TextLine } from '../text/pieces'
import { simplify } from '../text/words'
import { rangeColumnsOf } from './columns'
import type { Grid } from './grid'
import { isEntry, numberedListsIn, type Entry } from './numbered'
import { withEntriesApart } from './run-on'
import { formulaIn, formulasIn, withoutFormula } from './spans'

/** A table or a list on a page. Its name is empty if nothing above it gives one. */
export interface PageGrid extends Grid {
  form: 'cells' | 'numbered' | 'bullets'
  /** Obsidian's name for the block. With one, even a plain list is rolled on. */
  blockId?: string | undefined
  /** Of a numbered list. */
  entries?: Entry[]
}

const BLOCK_ID = /^\^([\w-]+)$/
const LONGEST_TITLE = 80
/** How many lines above a table may name it or its die. */
const LEAD_LINES = 2
const INSTRUCTION = /^(roll|throw|брос(ь|ьте|ок|аем)|кин(ь|ьте))(?!\p{L})/iu

const isTitle = ({ text, isBullet }: TextLine) =>
  text.length <= LONGEST_TITLE && !isBullet && !/(?<!\.)[.!]$/.test(text) && !INSTRUCTION.test(text)

/** `d20 – Encounter` is a header, and names the table only if nothing else does. */
function titleAmong(lead: TextLine[]): TextLine | undefined {
  const titles = lead.filter((line) => isTitle(line) && withoutFormula(line.text))
  return titles.findLast(({ text }) => !formulaIn(text.split(' ', 1)[0] ?? '')) ?? titles.at(-1)
}

/** A long table is often printed in halves, under the same header. */
function goesOn(first: PageGrid, second: PageGrid): boolean {
  const headerOf = ({ lines }: Grid) => simplify(lines[0]?.cells.join('|') ?? '')
  if (first.form !== 'cells' || first.blockId || headerOf(first) !== headerOf(second)) return false
  const [[before], [after]] = [
    rangeColumnsOf(
      [...first.lines.slice(0, 1), ...first.lines.slice(Math.max(1, first.lines.length - 3))],
      true,
    ),
    rangeColumnsOf(second.lines, true),
  ]
  return before !== undefined && after !== undefined && after.low > before.high
}

/** Every table and list among the pieces, each under its heading, and the lines that are in none. */
export function gridsOfPage(pieces: Piece[]): { grids: PageGrid[]; prose: TextLine[] } {
  const [grids, prose] = [[] as PageGrid[], [] as TextLine[]]
  let heading: { text: string; isUsed: boolean } | undefined

  /** Lines that stand between tables. The first may name the block before them. */
  function take(lines: TextLine[]): TextLine[] {
    const filled = lines.filter(({ text }) => text)
    const [last, id] = [grids.at(-1), BLOCK_ID.exec(filled[0]?.text ?? '')?.[1]]
    if (last && id) last.blockId ??= id
    return id ? filled.slice(1) : filled
  }

  function add(above: TextLine[], own: Omit<PageGrid, 'name'>, caption?: string): void {
    const lines = take(above)
    const lead = lines.slice(-LEAD_LINES)
    const title = heading && !heading.isUsed ? undefined : titleAmong(lead)
    const words =
      title && formulaIn(title.text.split(' ', 1)[0] ?? '')
        ? withoutFormula(title.text)
        : title?.text
    const name = caption ?? words?.replace(/:$/, '') ?? heading?.text ?? ''
    const hints = [name, ...lead.map(({ text }) => text).reverse()].flatMap(formulasIn)
    const isLead = (line: TextLine) =>
      line === title ||
      (lead.includes(line) &&
        line.text.length <= LONGEST_TITLE &&
        (formulaIn(line.text) ?? INSTRUCTION.test(line.text)))
    for (const line of lines) if (!isLead(line)) prose.push(line)
    if (heading) heading.isUsed = true

    const [grid, last] = [{ ...own, name, hints }, grids.at(-1)]
    if (last && goesOn(last, grid)) for (const line of grid.lines.slice(1)) last.lines.push(line)
    else grids.push(grid)
  }

  /** Gives the lines after the last list. */
  function addNumbered(lines: TextLine[]): TextLine[] {
    const { lists, below } = numberedListsIn(withEntriesApart(lines))
    for (const { above, entries } of lists) {
      const own = entries.map(({ line, text }) => ({ number: line.number, cells: [text] }))
      add(addBulleted(above), { form: 'numbered', lines: own, entries })
    }
    return addBulleted(below)
  }

  function addBulleted(lines: TextLine[]): TextLine[] {
    let done = 0
    for (let start = 0; start < lines.length; start++) {
      const first = lines[start]
      if (!first?.isBullet || isEntry(first)) continue
      let end = start
      while (lines[end]?.isBullet) end++
      const items = lines.slice(start, end)
      const isFlat = items.every(
        ({ indent, text }) => indent === first.indent && !/^\[.\] /.test(text),
      )
      if (items.length > 1 && isFlat) {
        const own = items.map(({ number, text }) => ({ number, cells: [text] }))
        add(lines.slice(done, start), { form: 'bullets', lines: own })
        done = end
      }
      start = end
    }
    return lines.slice(done)
  }

  /** Under a heading that names a die, numbered headings are its rows. */
  const isRow = (line: TextLine) => isEntry(line) && formulaIn(heading?.text ?? '') !== undefined

  let lines: TextLine[] = []
  const flush = () => {
    for (const line of take(addNumbered(lines))) prose.push(line)
  }
  for (const piece of pieces) {
    if (isCells(piece))
      add(addNumbered(lines), { form: 'cells', lines: [...piece.lines] }, piece.caption)
    else if (piece.level && !isRow(piece)) {
      flush()
      heading = { text: piece.text, isUsed: false }
    } else {
      lines.push(piece)
      continue
    }
    lines = []
  }
  flush()
  return { grids, prose }
}

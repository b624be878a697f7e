import { TABLE_COLUMNS } from '@wording/story/file-words'
import { keysOf, lexicon } from '../text/words'
import { cellOf, type Grid, type Line } from './grid'

const SYNONYMS = { from: ['min', 'low', 'мин', 'с'], to: ['max', 'high', 'макс', 'по'] }

const columnNamed = lexicon(keysOf(TABLE_COLUMNS), (key) => [
  TABLE_COLUMNS[key],
  ...(key === 'from' || key === 'to' ? SYNONYMS[key] : []),
])

/**
 * A sheet that has a range's ends in two columns, as our own CSV does, becomes ordinary grids: one
 * for each table that it names.
 */
export function withEndsJoined(grid: Grid): Grid[] {
  const kindsIn = (line: Line) => line.cells.map(columnNamed)
  const top = grid.lines
    .slice(0, 10)
    .findIndex((line) => kindsIn(line).includes('from') && kindsIn(line).includes('to'))
  const header = grid.lines[top]
  if (!header) return [grid]

  // A further column may bear the name of one of ours.
  const kinds = kindsIn(header).map((kind, column, all) =>
    all.indexOf(kind) === column ? kind : undefined,
  )
  const valueIn = (line: Line | undefined, kind: (typeof kinds)[number]) =>
    cellOf(line, kinds.indexOf(kind))
  const resultsIn = ({ cells }: Line) =>
    cells.filter((_, column) => !kinds[column] || kinds[column] === 'result')
  const joined = (line: Line): Line => {
    const [first = '', ...others] = resultsIn(line)
    const next = valueIn(line, 'next').replace(/[[\]|^]/g, '')
    const ends = [valueIn(line, 'from'), valueIn(line, 'to')].filter(Boolean).join('-')
    return { number: line.number, cells: [ends, next ? `${first} [[^${next}]]` : first, ...others] }
  }
  return [...Map.groupBy(grid.lines.slice(top + 1), (line) => valueIn(line, 'table'))].map(
    ([name, lines]) => ({
      ...(kinds.includes('table') && { columns: 'together' as const }),
      ...grid,
      name: name || grid.name,
      lines: [
        {
          number: header.number,
          cells: [valueIn(lines[0], 'die') || 'roll', ...resultsIn(header)],
        },
        ...lines.map(joined),
      ],
    }),
  )
}

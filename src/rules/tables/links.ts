import { isTypeable, partsOf, writePart, type FindTable, type Part } from './markup'
import { keyOf, type Link, type Row } from './table'

type Written = Pick<Row, 'text' | 'cells' | 'links'>

export const findIn =
  (links: Link[]): FindTable =>
  (name) =>
    links.find((link) => keyOf(link.name) === keyOf(name))?.tableId

/** Of tables with the same name, the first is found. */
export function findByName(tables: { id: string; name: string }[]): FindTable {
  const ids = new Map(tables.toReversed().map(({ id, name }) => [keyOf(name), id]))
  return (name) => ids.get(keyOf(name))
}

/** The links of a row as it now reads: a name that has one keeps it, and a new name is sought. */
export function linksOf({ text, cells, links }: Written, find: FindTable): Link[] {
  const known = findIn(links)
  const references = [text, ...cells]
    .flatMap((each) => partsOf(each, (name) => known(name) ?? find(name)))
    .filter((part) => part.kind === 'reference')
  return [
    ...new Map(references.map(({ name, tableId }) => [keyOf(name), { name, tableId }])).values(),
  ]
}

export const tablesUnder = ({ links, nestedId }: Pick<Row, 'links' | 'nestedId'>): string[] => [
  ...links.map(({ tableId }) => tableId),
  ...(nestedId ? [nestedId] : []),
]

function rewritten(row: Written, change: (part: Part) => Part): Omit<Written, 'links'> {
  const rewrite = (text: string) =>
    partsOf(text, findIn(row.links))
      .map((part) => {
        const written = writePart(change(part))
        return written === writePart(part) ? part.source : written
      })
      .join('')
  return { text: rewrite(row.text), cells: row.cells.map(rewrite) }
}

/** Where the new name cannot be typed, or means another table here, the old one stays and works. */
export function withTableRenamed(row: Written, tableId: string, name: string): Written {
  const find = findIn(row.links)
  if (!isTypeable(name) || (find(name) ?? tableId) !== tableId) {
    return { text: row.text, cells: row.cells, links: row.links }
  }
  const texts = rewritten(row, (part) => ({
    ...part,
    ...(part.kind === 'reference' && part.tableId === tableId && { name }),
    ...('follows' in part && find(part.follows ?? '') === tableId && { follows: name }),
  }))
  const others = row.links.filter((link) => link.tableId !== tableId)
  return { ...texts, links: [...others, { name, tableId }] }
}

export function withColumnRenamed(
  row: Written & { tableId: string },
  tableId: string,
  { from, to }: { from: string; to: string },
): Omit<Written, 'links'> {
  return rewritten(row, (part) => {
    if (part.kind !== 'reference' && part.kind !== 'cell') return part
    const owner = part.kind === 'cell' ? row.tableId : part.tableId
    const isMeant = owner === tableId && keyOf(part.column ?? '') === keyOf(from)
    return isMeant ? { ...part, column: to } : part
  })
}

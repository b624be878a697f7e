import { z } from 'zod'
import { paragraphsOf, block } from '../document/tree'
import type { Contents, ReadRow, Report } from '../reading'
import { textOfHtml } from '../text/markup'
import { rangedTable, weightedTable } from './finish'
import { References } from './results'
import { readFormula } from './spans'

const words = z.string().nullish()
const total = z.coerce.number().int().min(-1e6).max(1e6)

const result = z.object({
  _id: words,
  type: z.union([z.string(), z.number()]).nullish(),
  range: z.tuple([total, total]).nullish().catch(null),
  weight: z.number().positive().catch(1),
  drawn: z.boolean().catch(false),
  text: words,
  name: words,
  description: words,
  collection: words,
  resultId: words,
  documentCollection: words,
  documentId: words,
  documentUuid: words,
})

export const rollTable = z.object({
  _id: words,
  name: words,
  description: words,
  formula: words,
  replacement: z.boolean().catch(true),
  /** A pack that is unpacked into files has only their ids here. */
  results: z.array(z.union([result, z.string()])),
})
export type RollTable = z.output<typeof rollTable>

/** A result in a file of its own. Its key ends in its table's id and its own. */
export const looseResult = result.extend({ _key: words })
export type LooseResult = z.output<typeof looseResult>

export const isLooseResult = (fields: Record<string, unknown>): boolean =>
  typeof fields._key === 'string'
    ? fields._key.startsWith('!tables.results!')
    : '_id' in fields && 'range' in fields

/** Ids are unique only within a table, so the key goes before the id. */
export const namesOfResult = ({ _id, _key }: LooseResult): string[] =>
  [_key?.replace('!tables.results!', ''), _id].flatMap((name) => name ?? [])

const TABLE_MENTION =
  /@(?:UUID\[(?:[\w.-]{0,200}\.)?RollTable\.|RollTable\[)([^\]]{1,200})\](?:\{([^}]{0,300})\})?/g

/** `@UUID[…]{a label}` gives its label, and a system's own command its words. */
const spoken = (html: string | null | undefined, report: Report, references?: References) =>
  textOfHtml(html ?? '', report)
    .replace(TABLE_MENTION, (whole, id: string, label: string | undefined) =>
      references ? `[${references.nameFor(label ?? id, [id, label ?? id])}]` : whole,
    )
    .replace(
      /@\w{1,30}\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?/g,
      (_, target: string, label?: string) => label ?? target,
    )
    .replace(/\[\[\/(?!r |roll )([^\]]{0,300})\]\]/g, '$1')
    .replace(/(\]\])\{[^}]{0,300}\}/g, '$1')

function linkOf(row: z.output<typeof result>, label: string): string[] | undefined {
  const [, id] = /(?:^|\.)RollTable\.(\w+)$/.exec(row.documentUuid ?? '') ?? []
  const inWorld = (row.documentCollection ?? row.collection) === 'RollTable'
  const names = [id ?? row.documentId ?? row.resultId ?? '', label].filter(Boolean)
  return (id ?? inWorld) && names.length > 0 ? names : undefined
}

/** `beside` holds the results that came in files of their own. */
export function readFoundry(
  source: RollTable,
  beside: Map<string, LooseResult>,
  report: Report,
): Partial<Contents> {
  const name = source.name?.trim() ? source.name : report.stem
  const results = source.results.flatMap((each) =>
    typeof each === 'string'
      ? (beside.get(`${source._id ?? ''}.${each}`) ?? beside.get(each) ?? [])
      : each,
  )
  const missing = source.results.length - results.length
  if (missing > 0 && results.length === 0) report.refuse('resultsApart')
  if (missing > 0) report.warn('resultsMissing', { name, n: missing })
  const rows = results.map((row) => {
    const references = new References()
    const label = spoken(row.text ?? row.name, report, references)
    const link = linkOf(row, label)
    const text = [label, spoken(row.description, report, references)].filter(Boolean).join(': ')
    const own: Omit<ReadRow, 'from' | 'to'> = {
      text,
      ...(link && { link }),
      ...references.found,
      ...(!source.replacement && { once: true, used: row.drawn }),
    }
    return { own, ...row }
  })
  if (rows.length === 0) return {}

  const given = source.formula?.trim()
  const named = given ? readFormula(given) : undefined
  if (given && !named) report.warn('dieUnread', { name, text: given })
  const ranged = rows.flatMap(({ own, range }) =>
    range ? { from: Math.min(...range), to: Math.max(...range), ...own } : [],
  )
  if (source.results.some((each) => typeof each === 'string'))
    ranged.sort((a, b) => a.from - b.from)
  const table =
    given && ranged.length === rows.length
      ? rangedTable(name, ranged, { named }, report)
      : weightedTable(
          name,
          rows.map(({ own, weight }) => ({ ...own, weight })),
          report,
        )

  const keys = [source._id, /-(\w{16})$/.exec(report.stem)?.[1]].flatMap((key) => key ?? [])
  // A table has no text of its own here, so its description becomes a note.
  const description = paragraphsOf(spoken(source.description, report))
  return {
    tables: [{ ...table, keys }],
    notes:
      description.length > 0 ? [{ key: name, title: name, body: block('doc', description) }] : [],
  }
}

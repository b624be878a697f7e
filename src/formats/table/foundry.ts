import { z } from 'zod'
import { paragraphsOf, block } from '../document/tree'
import type { Contents, ReadRow, Report } from '../reading'
import { textOfHtml } from '../text/markup'
import { rangedTable, weightedTable } from './finish'
import { readFormula } from './spans'

const words = z.string().nullish()
const total = z.coerce.number().int().min(-1e6).max(1e6)

const result = z.object({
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
  results: z.array(result),
})

/** `@UUID[…]{a label}` gives its label, and a system's own command its words. */
const spoken = (html: string | null | undefined, report: Report) =>
  textOfHtml(html ?? '', report)
    .replace(
      /@\w+\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?/g,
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

export function readFoundry(source: z.output<typeof rollTable>, report: Report): Partial<Contents> {
  const name = source.name?.trim() ? source.name : report.stem
  const rows = source.results.map((row) => {
    const label = spoken(row.text ?? row.name, report)
    const link = linkOf(row, label)
    const text = [label, spoken(row.description, report)].filter(Boolean).join(': ')
    const own: Omit<ReadRow, 'from' | 'to'> = {
      text,
      ...(link && { link }),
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

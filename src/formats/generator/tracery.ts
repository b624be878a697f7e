import { z } from 'zod'
import type { ReadTable, Report } from '../reading'
import { tablesOfLists, type Refer } from './lists'

/** JSON that is nothing but named lists of texts. In Tracery's, `#name#` refers to another. */
export const namedLists = z
  .record(z.string(), z.union([z.array(z.string()), z.string()]))
  .refine(
    (all) =>
      Object.values(all).filter(Array.isArray).length * 2 >= Math.max(1, Object.keys(all).length),
  )

const respell = (text: string, refer: Refer): string =>
  text.replace(
    /#([\p{L}\d_-]{1,100})((?:\.\w{1,20}){0,5})#/gu,
    (_, name: string, how: string) =>
      (/\.a\b/.test(how) ? 'a ' : '') + refer(name, how.includes('.capitalize') ? '^' : ''),
  )

export function readTracery(lists: z.output<typeof namedLists>, report: Report): ReadTable[] {
  const tables = tablesOfLists(
    Object.entries(lists).map(([name, texts]) => ({
      name,
      lines: [texts].flat().map((text) => ({ text, weight: 1 })),
    })),
    respell,
    report,
  )
  // Lists that never refer to each other may be any program's settings.
  if (!tables.some(({ rows }) => rows.some(({ references }) => references))) report.warn('evenList')
  return tables
}

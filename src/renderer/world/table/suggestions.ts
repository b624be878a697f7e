import type { TableHead } from '@api/world/table'
import { isTypeable } from '@rules/tables/markup'
import { keyOf } from '@rules/tables/table'
import { t } from './texts'

export interface Suggestion {
  /** It takes the place of all from the open bracket to the cursor. */
  text: string
  hint: string
}

const MOST_SHOWN = 8
const BRACES = ['m', 'f', 'n', 'pl', 'forms', 'counted'] as const

function inBrackets(typed: string, own: TableHead, tables: TableHead[]): Suggestion[] {
  const signs = /^[=^]*/.exec(typed)?.[0] ?? ''
  const sought = keyOf(typed.slice(signs.length))
  const others = tables.filter(({ id, name }) => id !== own.id && isTypeable(name))
  // Columns are offered once the table is settled, so that they do not crowd out other tables.
  const settled = [{ ...own, name: '' }, ...others].filter(({ name }) =>
    `${sought}:`.startsWith(`${keyOf(name)}:`),
  )
  const columns = settled.flatMap(({ name, columns: all }) => all.map((each) => `${name}:${each}`))
  return [
    ...others.map(({ name }) => ({ name, hint: '' })),
    ...columns.map((name) => ({ name, hint: t('column') })),
  ]
    .filter(({ name }) => keyOf(name).includes(sought))
    .sort((a, b) => keyOf(a.name).indexOf(sought) - keyOf(b.name).indexOf(sought))
    .map(({ name, hint }) => ({ text: `[${signs}${name}]`, hint }))
}

/** What may complete the bracket or brace that is open at the end of a text, and where it opens. */
export function suggestionsFor(before: string, own: TableHead, tables: TableHead[]) {
  const from = Math.max(before.lastIndexOf('['), before.lastIndexOf('{'))
  const open = before.slice(from)
  if (from < 0 || /[\]}]/.test(open) || before[from - 1] === '[') return undefined
  const found = open.startsWith('[')
    ? inBrackets(open.slice(1), own, tables)
    : BRACES.map((each) => ({ text: `{${t(`typed.${each}`)}}`, hint: t(`means.${each}`) })).filter(
        ({ text }) => text.startsWith(open),
      )
  return found.length > 0 ? { from, items: found.slice(0, MOST_SHOWN) } : undefined
}

import { LIMITS } from '@api/base/fields'
import type { Thing } from '@api/story/made'
import { clamp } from '@rules/arithmetic'
import { clipped } from '@rules/stocking/card'
import { readColumn, type Column } from '@rules/stocking/vocabulary'
import { cellFor } from '@rules/tables/draw'
import { keyOf, roleOf } from '@rules/tables/table'

/** A row that is a whole paragraph is called by its first clause. */
export function shortName({ name }: Pick<Thing, 'name'>): string {
  const clause = name.length > LIMITS.name / 2 ? name.split(/[.:;!?] | — /, 1)[0] : ''
  return clipped(clause || name, LIMITS.name)
}

export const ratingOf = ({ rating }: Pick<Thing, 'rating'>): number | null =>
  rating ? clamp(rating, 1, LIMITS.level) : null

export const cellOf = ({ cells }: Thing, meaning: Column): string =>
  cells.find(({ column }) => readColumn(column) === meaning)?.text ?? ''

/** The cells that nothing takes up, each under the name of its column. */
export const notesOf = ({ cells }: Thing, isTaken: (column: string) => unknown): string[] =>
  cells.flatMap(({ column, text }) =>
    (roleOf(column) ?? isTaken(column)) ? [] : `${column}: ${text}`,
  )

/** A column of no known meaning may hold the GM's own notes, so it is secret. */
export function textsOf(thing: Thing, taken: Column[] = []) {
  const { name, text, cells } = thing
  const isCalled = (cellFor(cells, 'name') ?? cellFor(cells, 'role')) !== undefined
  const saysMore = shortName(thing) !== name || (isCalled && keyOf(text) !== keyOf(name))
  const notes = notesOf(thing, (column) => ['secret', ...taken].includes(readColumn(column) ?? ''))
  return {
    public: [saysMore && text, cellFor(cells, 'description')].filter(Boolean).join('\n'),
    secret: [cellOf(thing, 'secret'), ...notes].filter(Boolean).join('\n'),
  }
}

import { LIMITS } from '@api/base/fields'
import type { Thing } from '@api/play/made'
import { clamp } from '@rules/arithmetic'
import { cellFor } from '@rules/tables/draw'
import { keyOf, roleOf } from '@rules/tables/table'

export const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).trimEnd()}…` : text

/** A row that is a whole paragraph is called by its first clause. */
export function shortName({ name }: Pick<Thing, 'name'>): string {
  const clause = name.length > LIMITS.name / 2 ? name.split(/[.:;!?] | — /, 1)[0] : ''
  return cut(clause || name, LIMITS.name)
}

export const ratingOf = ({ rating }: Pick<Thing, 'rating'>): number | null =>
  rating ? clamp(rating, 1, LIMITS.level) : null

/** A column of no known meaning may hold the GM's own notes, so it is secret. */
export function textsOf(thing: Pick<Thing, 'name' | 'text' | 'cells'>) {
  const { name, text, cells } = thing
  const saysMore =
    shortName(thing) !== name || (cellFor(cells, 'name') && keyOf(text) !== keyOf(name))
  const notes = cells.filter(({ column }) => !roleOf(column))
  return {
    public: [saysMore && text, cellFor(cells, 'description')].filter(Boolean).join('\n'),
    secret: notes.map((cell) => `${cell.column}: ${cell.text}`).join('\n'),
  }
}

import type { Name } from '@api/base/endpoints'
import { call } from './bridge'
import { isFields, likeness, type Fields } from './merge'
import type { Answer } from './queries'
import { shapedFor } from './shapes'

/** A field's name, a place in a list, or the id of an item there. */
type Path = (string | number | { id: string })[]

/** The record on the screen from which a form built its changes. */
export interface Source {
  answer: Answer
  path: Path
  record: Fields
}

/** A record goes by its `id`, or else by a `ref` that says where it is. */
function idOf(value: unknown): string | undefined {
  const id = isFields(value) ? (value.id ?? value.ref) : undefined
  return id === undefined ? undefined : JSON.stringify(id)
}

const familyOf = (name: string) => name.split('.')[0]

/**
 * Finds the record that has one of the ids, or the part of it, whose fields are most like `changes`.
 * A later id names a part of what an earlier one does, and so comes first.
 * What has no id, as the calendar, is sought in the queries of the command's own family.
 */
export function findSource(
  answers: Answer[],
  { name, ids, changes }: { name: Name; ids: string[]; changes: Fields },
): Source | undefined {
  let [found, most]: [Source | undefined, number] = [undefined, 0]

  function visit(answer: Answer, value: unknown, path: Path, outerRank: number): void {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) {
        const id = idOf(item)
        if (typeof item === 'object') visit(answer, item, [...path, id ? { id } : index], 0)
      }
    }
    if (!isFields(value)) return
    const id = ids.length > 0 && idOf(value)
    const rank = id ? ids.indexOf(id) + 1 : outerRank
    const record = rank > 0 ? shapedFor(name, value) : {}
    const shared = Object.keys(changes).filter((key) => key in record)
    const fit = shared.reduce((sum, key) => sum + 2 * rank + likeness(changes[key], record[key]), 0)
    if (fit > most) [found, most] = [{ answer, path, record }, fit]
    for (const [key, part] of Object.entries(value))
      if (typeof part === 'object') visit(answer, part, [...path, key], rank)
  }

  for (const answer of answers) {
    const isOwn = ids.length === 0 && familyOf(answer.name) === familyOf(name)
    visit(answer, answer.value, [], isOwn ? 1 : 0)
  }
  return found
}

/** The record as it is now stored. Its screen may be gone, so the query is asked afresh. */
export async function readAgain(name: Name, { answer, path }: Source): Promise<Fields | undefined> {
  const result = await call(answer.name, answer.input)
  const record = path.reduce<unknown>(
    (value, step) =>
      typeof step === 'object'
        ? (value as unknown[] | undefined)?.find((item) => idOf(item) === step.id)
        : (value as Fields | undefined)?.[step],
    result.ok ? result.value : undefined,
  )
  return isFields(record) ? shapedFor(name, record) : undefined
}

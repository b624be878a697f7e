import { call } from './bridge'
import { isFields, likeness, type Fields } from './merge'
import type { Answer } from './queries'

/** A field's name, a place in a list, or the id of an item there. */
type Path = (string | number | { id: string })[]

/** The record on the screen from which a form built its changes. */
export interface Source {
  answer: Answer
  path: Path
  record: Fields
}

const idOf = (value: unknown) =>
  isFields(value) && typeof value.id === 'string' ? value.id : undefined

const familyOf = (name: string) => name.split('.')[0]

/**
 * Finds the record that has one of the ids, or the part of it, whose fields are most like `changes`.
 * What has no id, as the calendar, is sought in the queries of the command's own family.
 */
export function findSource(
  answers: Answer[],
  { name, ids, changes }: { name: string; ids: unknown[]; changes: Fields },
): Source | undefined {
  let [found, most]: [Source | undefined, number] = [undefined, 0]

  function visit(answer: Answer, value: unknown, path: Path, isInside: boolean): void {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) {
        const id = idOf(item)
        if (typeof item === 'object') visit(answer, item, [...path, id ? { id } : index], false)
      }
    }
    if (!isFields(value)) return
    const isAbout = ids.length > 0 && idOf(value) ? ids.includes(value.id) : isInside
    const shared = isAbout ? Object.keys(changes).filter((key) => key in value) : []
    const fit = shared.reduce((sum, key) => sum + 1 + likeness(changes[key], value[key]), 0)
    if (fit > most) [found, most] = [{ answer, path, record: value }, fit]
    for (const [key, part] of Object.entries(value))
      if (typeof part === 'object') visit(answer, part, [...path, key], isAbout)
  }

  for (const answer of answers)
    visit(answer, answer.value, [], ids.length === 0 && familyOf(answer.name) === familyOf(name))
  return found
}

/** The record as it is now stored. Its screen may be gone, so the query is asked afresh. */
export async function readAgain({ answer, path }: Source): Promise<Fields | undefined> {
  const result = await call(answer.name, answer.input)
  const record = path.reduce<unknown>(
    (value, step) =>
      typeof step === 'object'
        ? (value as unknown[] | undefined)?.find((item) => idOf(item) === step.id)
        : (value as Fields | undefined)?.[step],
    result.ok ? result.value : undefined,
  )
  return isFields(record) ? record : undefined
}

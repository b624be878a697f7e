import { parse } from 'yaml'
import { z } from 'zod'
import { LANGUAGES, type Language } from '@api/base/fields'

const BETWEEN_HALVES = ' // '

/** A mistake in the library's own files, which its test finds before any GM can. */
export class LibraryError extends Error {}

/** Names where a mistake is, from the outside in. */
export function within<Value>(where: string, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof Error)) throw error
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : error.message
    throw new LibraryError(`${where}: ${problem}`, { cause: error })
  }
}

function halfOf(text: string, language: Language): string {
  const halves = text.split(BETWEEN_HALVES)
  if (halves.length > LANGUAGES.length) throw new LibraryError(`three halves in “${text}”`)
  return (halves[LANGUAGES.indexOf(language)] ?? text).trim()
}

export const libraryKey = z.string().regex(/^[a-z][a-z\d-]{2,}$/)

/** What a file holds, by key, in one language. Any text in it may be `English // Русский`. */
export function readHalves(yaml: string, language: Language): Record<string, unknown> {
  const read: unknown = parse(yaml, (_, value) =>
    typeof value === 'string' ? halfOf(value, language) : value,
  )
  return z.record(libraryKey, z.unknown()).parse(read)
}

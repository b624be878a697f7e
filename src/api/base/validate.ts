import type { z } from 'zod'
import { refuse } from './errors'

function withinStack<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return refuse('invalidInput', { field: 'input', problem: 'It is nested too deeply.' })
  }
}

/** Parses an input as it will be stored, which is as JSON, or refuses it and names the field. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = withinStack(() => schema.safeParse(JSON.parse(JSON.stringify(input ?? null))))
  if (parsed.success) return parsed.data

  const [issue] = parsed.error.issues
  const field = issue?.path.join('.') || 'input'
  if (issue?.code === 'too_big' && issue.origin !== 'array') {
    refuse(issue.origin === 'string' ? 'tooLong' : 'tooLarge', {
      field,
      limit: Number(issue.maximum),
    })
  }
  if (issue?.code === 'too_small' && issue.origin !== 'array') {
    refuse(issue.origin === 'string' ? 'emptyText' : 'tooSmall', {
      field,
      limit: Number(issue.minimum),
    })
  }
  return refuse('invalidInput', { field, problem: issue?.message ?? '' })
}

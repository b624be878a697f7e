import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, minutes, moment, name, optional, type Created } from '@api/base/fields'

export const MAX_SEGMENTS = 24

/** A plain deadline has one segment. A countdown has more, filled by time or by hand. */
export interface Deadline {
  id: string
  name: string
  secret: boolean
  segments: number
  filled: number
  /** When the next segment fills, and the minutes to each after it. */
  at: number | null
  every: number | null
  /** When the last one will, if time alone can get there. */
  endsAt: number | null
}

const deadlineFields = {
  name,
  secret: z.boolean(),
  segments: z.int().min(1).max(MAX_SEGMENTS),
  filled: z.int().min(0).max(MAX_SEGMENTS),
  at: moment.nullable(),
  every: minutes.min(1).nullable(),
}

export const deadlineApi = {
  'deadline.list': query('Every deadline and countdown', {}).returns<Deadline[]>(),
  'deadline.create': command('Sets a deadline or a countdown; its end stops the clock', {
    ...optional(deadlineFields),
    name,
  }).returns<Created>(),
  'deadline.edit': command('Changes a deadline, or fills a countdown by hand', {
    id,
    changes: changesOf(deadlineFields),
  }),
  'deadline.remove': command('Deletes a deadline', { id }),
}

export interface DeadlineEntries {
  deadline: { name: string; filled: number; segments: number }
}

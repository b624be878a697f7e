import { z } from 'zod'
import { command, query } from './contract'
import type { Entry } from './entries'
import { changesOf, id, moment, text, type Created } from './fields'
import { TOPICS } from './topics'

export interface ChronicleLine {
  id: string
  /** Game time. */
  at: number
  secret: boolean
  entry: Entry
}

export interface ChroniclePage {
  total: number
  offset: number
  lines: ChronicleLine[]
}

export const chronicleFilter = z
  .strictObject({
    sessionId: id,
    heroId: id,
    groupId: id,
    encounterId: id,
    /** A hex, by the id that `map.inspect` gives it. */
    site: id,
    topic: z.enum(TOPICS),
    secret: z.boolean(),
  })
  .partial()
export type ChronicleFilter = z.output<typeof chronicleFilter>

/** These act on one entry, which their `id` names, and on nothing else. */
export const ENTRY_COMMANDS = ['chronicle.edit', 'chronicle.remove']

export const chronicleApi = {
  'chronicle.write': command('Adds an entry of the GM’s own', {
    text: text.min(1),
    secret: z.boolean().default(false),
    /** By default, now. */
    at: moment.optional(),
    /** Makes it a line for that hero's player alone. */
    forHeroId: id.optional(),
  }).returns<Created>(),
  'chronicle.edit': command('Changes an entry of the GM’s own, or the secrecy of any', {
    id,
    changes: changesOf({ text: text.min(1), at: moment, secret: z.boolean() }),
  }),
  'chronicle.remove': command('Deletes an entry of the GM’s own', { id }),
  'chronicle.offsetOf': query('How many entries are newer than one', { id }).returns<number>(),
  'chronicle.list': query('Entries, newest first', {
    ...chronicleFilter.shape,
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(1000).default(100),
  }).returns<ChroniclePage>(),
}

export type ChronicleError = 'notOwnEntry' | 'alwaysSecret'

export interface ChronicleEntries {
  /** `to` makes it a line for one player. */
  note: { text: string; to?: string }
}

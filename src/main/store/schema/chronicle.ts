import type { Entry } from '@api/chronicle-entries'
import type { Session } from '@api/session'
import type { Topic } from '@api/topics'
import { flag, json, number, table, words } from '../columns'

export const chronicle = table('chronicle', {
  at: number().notNull(),
  secret: flag().notNull(),
  groupId: words(),
  heroId: words(),
  /** Every hero whom it names, `heroId` among them. */
  heroIds: json<string[]>().notNull(),
  /** The map and hex where it happened. */
  site: words(),
  encounterId: words(),
  sessionId: words(),
  topic: words<Topic>().notNull(),
  entry: json<Entry>().notNull(),
})

export const sessions = table('sessions', {
  name: words().notNull(),
  start: json<Session['start']>(),
  end: json<Session['end']>(),
  heroIds: json<string[]>().notNull(),
  checklist: json<Session['checklist']>().notNull(),
})

export const requests = table('requests', {
  heroId: words(),
  what: words().notNull(),
  since: number().notNull(),
  link: words().notNull(),
})

/** A row for each import that brought notes. Unlike the notes, it comes and goes with undo. */
export const imports = table('imports', {})

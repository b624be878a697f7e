import type { Entry } from '@api/base/entries'
import type { Topic } from '@api/base/topics'
import type { Session } from '@api/story/session'
import { flag, json, number, table, textColumn } from '../columns'

export const chronicle = table('chronicle', {
  at: number().notNull(),
  secret: flag().notNull(),
  groupId: textColumn(),
  heroId: textColumn(),
  /** Every hero whom it names, `heroId` among them. */
  heroIds: json<string[]>().notNull(),
  /** The map and hex where it happened. */
  site: textColumn(),
  encounterId: textColumn(),
  sessionId: textColumn(),
  topic: textColumn<Topic>().notNull(),
  entry: json<Entry>().notNull(),
})

export const sessions = table('sessions', {
  name: textColumn().notNull(),
  start: json<Session['start']>(),
  end: json<Session['end']>(),
  heroIds: json<string[]>().notNull(),
  checklist: json<Session['checklist']>().notNull(),
})

export const requests = table('requests', {
  heroId: textColumn(),
  what: textColumn().notNull(),
  since: number().notNull(),
  link: textColumn().notNull(),
})

/** By the id of a player's roll that has been used, or of a thing in a post that has been spent. */
export const deeds = table('deeds', {
  postId: textColumn().notNull(),
  thing: textColumn(),
  /** What the step wrote in the chronicle; only its first row has them. */
  entryIds: json<string[]>().notNull(),
})

/** A row for each import that brought notes. Unlike the notes, it comes and goes with undo. */
export const imports = table('imports', {})

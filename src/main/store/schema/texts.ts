import type { DocNode } from '@api/document'
import type { Note } from '@api/note'
import type { Audience } from '@api/prose'
import type { TextAddress } from '@api/version'
import { flag, json, number, table, words } from '../columns'

export const prose = table('prose', {
  ownerId: words().notNull(),
  audience: words<Audience>().notNull(),
  text: words().notNull(),
})

export const notes = table('notes', {
  title: words().notNull(),
  kind: words<Note['kind']>().notNull(),
  questState: words<Note['questState']>().notNull(),
  folder: words().notNull(),
  tags: json<string[]>().notNull(),
  shared: flag().notNull(),
  trashed: flag().notNull(),
  /** The ids that its text refers to. */
  links: json<string[]>().notNull(),
  importId: words(),
})

export const noteBodies = table('note_bodies', { body: json<DocNode>().notNull() })

export const textVersions = table('text_versions', {
  ownerId: words().notNull(),
  part: words<TextAddress['part']>().notNull(),
  realTime: number().notNull(),
  clashed: flag().notNull(),
  /** Prose is kept as a paragraph to a line. */
  body: json<DocNode>().notNull(),
})

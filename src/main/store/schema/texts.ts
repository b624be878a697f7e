import type { DocNode } from '@api/base/document'
import type { Audience } from '@api/base/prose'
import type { TextAddress } from '@api/base/version'
import type { Note } from '@api/story/note'
import { flag, json, number, table, textColumn } from '../columns'

export const prose = table('prose', {
  ownerId: textColumn().notNull(),
  audience: textColumn<Audience>().notNull(),
  text: textColumn().notNull(),
  /** Where there is more to it than plain lines. `text` is then its plain reading. */
  document: json<DocNode>(),
  /** The ids that the document refers to. */
  links: json<string[]>(),
})

export const notes = table('notes', {
  title: textColumn().notNull(),
  kind: textColumn<Note['kind']>().notNull(),
  questState: textColumn<Note['questState']>().notNull(),
  folder: textColumn().notNull(),
  tags: json<string[]>().notNull(),
  shared: flag().notNull(),
  trashed: flag().notNull(),
  /** The ids that its text refers to. */
  links: json<string[]>().notNull(),
  importId: textColumn(),
})

export const noteBodies = table('note_bodies', { body: json<DocNode>().notNull() })

export const textVersions = table('text_versions', {
  ownerId: textColumn().notNull(),
  part: textColumn<TextAddress['part']>().notNull(),
  realTime: number().notNull(),
  clashed: flag().notNull(),
  /** Prose is kept as a paragraph to a line. */
  body: json<DocNode>().notNull(),
})

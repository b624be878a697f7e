import type { DocNode } from '@api/base/document'
import type { Entry } from '@api/base/entries'
import type { Messages } from '@api/story/desk'
import { json, number, table, textColumn } from '../columns'

export const posts = table('posts', {
  realTime: number().notNull(),
  at: number().notNull(),
  link: textColumn().notNull(),
  text: textColumn().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
})

interface Source {
  id: string
  name: string
  body: DocNode
}

/** By the id of a post: what the players read. A post that a script gave as text has none. */
export const postPages = table('post_pages', {
  document: json<DocNode>().notNull(),
  /** The draft that it was made from, to go back to if it is retracted. */
  source: json<Source>(),
})

export const drafts = table('drafts', {
  name: textColumn().notNull(),
  body: json<DocNode>().notNull(),
  /** The words for `post.draft` that the body has taken in. */
  carried: json<Record<string, string>>().notNull(),
})

/**
 * By the id of a chronicle entry: the entry as a post told it. One with no post, or with no entry,
 * was passed over. A place's text is marked under the id of its block.
 */
export const published = table('published', {
  postId: textColumn(),
  at: number().notNull(),
  entry: json<Entry>(),
})

/** An entry as it stood when it was told. */
export interface Telling {
  id: string
  at: number
  entry: Entry
}

export interface Mistake {
  postId: string | null
  was: Telling
  /** `null` where it never happened. */
  now: Telling | null
}

export interface CopiedDraft extends Source {
  /** What its blocks close without telling. */
  passedIds: string[]
  messages: Messages
}

/** Each post and the correction as last copied, since play may go on before they are marked. */
export const copies = table('copies', {
  at: number().notNull(),
  text: textColumn().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
  told: json<Telling[]>().notNull(),
  mistakes: json<Mistake[]>().notNull(),
  document: json<DocNode>(),
  draft: json<CopiedDraft>(),
  /** The players' posts that it answers. */
  answers: json<string[]>(),
})

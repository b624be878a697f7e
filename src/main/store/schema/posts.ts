import type { Entry } from '@api/base/entries'
import { json, number, table, textColumn } from '../columns'

export const posts = table('posts', {
  realTime: number().notNull(),
  at: number().notNull(),
  link: textColumn().notNull(),
  text: textColumn().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
})

/**
 * By the id of a chronicle entry: the entry as a post told it. One with no post, or with no entry,
 * was passed over.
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

/** The post and the correction as last copied, since play may go on before they are marked. */
export const copies = table('copies', {
  at: number().notNull(),
  text: textColumn().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
  told: json<Telling[]>().notNull(),
  mistakes: json<Mistake[]>().notNull(),
})

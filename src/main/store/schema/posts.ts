import type { Entry } from '@api/chronicle-entries'
import { json, number, table, words } from '../columns'

export const posts = table('posts', {
  realTime: number().notNull(),
  at: number().notNull(),
  link: words().notNull(),
  text: words().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
})

/** By the id of a chronicle entry: the entry as a post told it, or `null` where it was passed over. */
export const published = table('published', {
  postId: words(),
  at: number().notNull(),
  entry: json<Entry>(),
})

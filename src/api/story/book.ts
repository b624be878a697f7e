import { z } from 'zod'
import { chronicleFilter, type ChronicleLine } from '@api/base/chronicle'
import { query } from '@api/base/contract'
import type { DocNode } from '@api/base/document'
import { id, language } from '@api/base/fields'

/** A published post, folded to its first lines. */
export interface FoldedPost {
  id: string
  at: number
  realTime: number
  link: string
  opening: string
  /** Set on a player's post. */
  author?: string
}

export interface Timeline {
  total: number
  offset: number
  items: (ChronicleLine | FoldedPost)[]
}

export interface BookChapter {
  /** A session's name; empty for what was posted outside any. */
  name: string
  days: { at: number; posts: { id: string; at: number }[] }[]
}

export interface BookPage {
  link: string
  document: DocNode
}

/** The players' edition has only what every player has read. */
const edition = { forPlayers: z.boolean().default(false) }

export const bookApi = {
  'timeline.list': query('Entries and published posts together, newest first', {
    ...chronicleFilter.shape,
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(1000).default(100),
  }).returns<Timeline>(),
  'timeline.offsetOf': query('How many entries and posts are newer than an entry', {
    id,
  }).returns<number>(),
  'timeline.latest': query('The last post, and the real time of the last work', {}).returns<{
    post: FoldedPost | null
    workedAt: number | null
  }>(),
  'book.contents': query('The published posts by session and day, oldest first', edition).returns<
    BookChapter[]
  >(),
  'book.page': query('A published post as the book has it', {
    id,
    ...edition,
    language,
  }).returns<BookPage>(),
}

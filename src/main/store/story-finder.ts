import type { ChronicleFilter } from '@api/base/chronicle'
import { whereOf } from './chronicle-filter'
import { IdFinder } from './id-finder'

export interface PostTime {
  id: string
  at: number
  realTime: number
}

/**
 * Entries and the given posts in one order. Several posts may share a minute of game time, as in a
 * long fight, so within its minute a post stands after the last entry that had been told by then.
 */
const timeline = (where: string) => `
  SELECT at, position, 0 AS turn, rowid AS number FROM chronicle ${where}
  UNION ALL
  SELECT p.at, coalesce((
    SELECT c.position FROM chronicle c CROSS JOIN published m USING (id)
    JOIN posts q ON q.id = m.post_id WHERE c.at = p.at AND q.position <= p.position
    ORDER BY c.position DESC LIMIT 1
  ), 0), p.position, p.rowid FROM posts p WHERE p.id IN (SELECT value FROM json_each(?))`

/** The published posts, and where they stand among the entries. */
export class StoryFinder extends IdFinder {
  /** In the order of the story. */
  posts(): PostTime[] {
    this.read.add('posts')
    return this.db
      .prepare<[], PostTime>(
        'SELECT id, at, real_time AS realTime FROM posts ORDER BY at, position',
      )
      .all()
  }

  /** The posts that told an entry which passes the filter. */
  postsTelling(filter: ChronicleFilter): string[] {
    const { where, values } = whereOf(filter)
    this.read.add('published')
    return this.ids(
      `SELECT DISTINCT post_id FROM published WHERE id IN (SELECT id FROM chronicle ${where})`,
      ...values,
    )
  }

  /** The posts that refer to something, or have a private block for that hero. */
  postsNaming(id: string): string[] {
    this.read.add('post_pages')
    return this.ids(`SELECT id FROM post_pages WHERE instr(document, '"id":' || json_quote(?))`, id)
  }

  /** The sessions that have an open entry. */
  openSessions(): string[] {
    return this.ids('SELECT DISTINCT session_id FROM chronicle WHERE secret = 0')
  }

  /** Newest first. */
  timeline(filter: ChronicleFilter, postIds: string[], offset: number, limit: number) {
    const { where, values } = whereOf(filter)
    this.read.add('published')
    const page = this.db.prepare<unknown[], { id: string; isPost: number }>(
      `SELECT turn > 0 AS isPost, iif(turn > 0,
         (SELECT id FROM posts WHERE rowid = number), (SELECT id FROM chronicle WHERE rowid = number)
       ) AS id FROM (${timeline(where)} ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT ? OFFSET ?)
       ORDER BY at DESC, position DESC, turn DESC`,
    )
    return {
      total: this.number(`SELECT count(*) FROM chronicle ${where}`, ...values) + postIds.length,
      items: page.all(...values, JSON.stringify(postIds), limit, offset),
    }
  }

  /** How many entries and posts are newer than an entry. */
  offsetOf(id: string): number {
    return this.number(
      `SELECT count(*) FROM (${timeline('')})
       WHERE (at, position, turn) > (SELECT at, position, 0 FROM chronicle WHERE id = ?)`,
      JSON.stringify(this.posts().map((post) => post.id)),
      id,
    )
  }

  /** The real time of the last step, post or kept version of a text; 0 if there is none. */
  lastWork(): number {
    const latest = (table: string) =>
      `coalesce((SELECT real_time FROM ${table} ORDER BY rowid DESC LIMIT 1), 0)`
    return this.number(
      `SELECT max(${['history_steps', 'posts', 'text_versions'].map(latest).join()})`,
    )
  }
}

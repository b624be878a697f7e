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
 * long fight, so within its minute a post stands after the last entry that had been told by then,
 * and a player's after the last that had been written.
 */
const timeline = (where: string) => `
  SELECT at, position, 0 AS turn, rowid AS number FROM chronicle ${where}
  UNION ALL
  SELECT p.at, coalesce((
    SELECT c.position FROM chronicle c CROSS JOIN published m USING (id)
    JOIN posts q ON q.id = m.post_id WHERE c.at = p.at AND q.position <= p.position
    ORDER BY c.position DESC LIMIT 1
  ), 0), g.key + 1, p.rowid FROM json_each(?) g CROSS JOIN posts p ON p.id = g.value
  UNION ALL
  SELECT p.at, coalesce((SELECT position FROM chronicle WHERE id = p.after_entry), 0),
    g.key + 1, -p.rowid FROM json_each(?) g CROSS JOIN player_posts p ON p.id = g.value`

/** Each table of posts takes its own from the one list. */
const bothKinds = (postIds: string[]) => Array<string>(2).fill(JSON.stringify(postIds))

/** The published posts, and where they stand among the entries. */
export class StoryFinder extends IdFinder {
  /** The GM's and the players', in the order of the story. */
  posts(): PostTime[] {
    this.read.add('posts').add('player_posts')
    return this.db
      .prepare<[], PostTime>(
        `SELECT id, at, real_time AS realTime FROM (
           SELECT id, at, real_time, 0 AS written_at, position FROM posts UNION ALL
           SELECT id, at, real_time, written_at, position FROM player_posts
           WHERE joined_to IS NULL AND state <> 'dropped'
         ) ORDER BY at, real_time, written_at, position`,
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

  /** The posts that refer to something, have a private block for that hero, or are that hero's. */
  postsNaming(id: string): string[] {
    this.read.add('post_pages')
    return this.ids(
      `SELECT id FROM post_pages WHERE instr(document, '"id":' || json_quote(?))
       UNION ALL SELECT id FROM player_posts WHERE hero_id = ?`,
      id,
      id,
    )
  }

  /** The sessions that have an open entry. */
  openSessions(): string[] {
    return this.ids('SELECT DISTINCT session_id FROM chronicle WHERE secret = 0')
  }

  /** Newest first. The posts are given in the order of the story. */
  timeline(filter: ChronicleFilter, postIds: string[], offset: number, limit: number) {
    const { where, values } = whereOf(filter)
    this.read.add('published')
    const page = this.db.prepare<unknown[], { id: string; isPost: number }>(
      `SELECT turn > 0 AS isPost, CASE
         WHEN turn = 0 THEN (SELECT id FROM chronicle WHERE rowid = number)
         WHEN number > 0 THEN (SELECT id FROM posts WHERE rowid = number)
         ELSE (SELECT id FROM player_posts WHERE rowid = -page.number)
       END AS id FROM (${timeline(where)} ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT ? OFFSET ?) page
       ORDER BY at DESC, position DESC, turn DESC`,
    )
    return {
      total: this.number(`SELECT count(*) FROM chronicle ${where}`, ...values) + postIds.length,
      items: page.all(...values, ...bothKinds(postIds), limit, offset),
    }
  }

  /** How many entries and posts are newer than an entry. */
  offsetOf(id: string): number {
    return this.number(
      `SELECT count(*) FROM (${timeline('')})
       WHERE (at, position, turn) > (SELECT at, position, 0 FROM chronicle WHERE id = ?)`,
      ...bothKinds(this.posts().map((post) => post.id)),
      id,
    )
  }

  /** The real time of the step that wrote an entry, whose id holds that step's origin; else 0. */
  writtenAt(entryId: string): number {
    return this.number(
      `SELECT coalesce((SELECT real_time FROM history_steps
         WHERE origin <> '' AND instr(?, '-' || origin) ORDER BY id DESC LIMIT 1), 0)`,
      entryId,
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

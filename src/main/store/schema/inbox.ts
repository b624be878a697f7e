import type { KeptRoll, PostBody, PostState } from '@api/story/inbox'
import { flag, json, number, table, textColumn } from '../columns'

export type KeptBody = Omit<PostBody, 'rolls'> & { rolls: KeptRoll[] }

/**
 * A row for each message as it was pasted, so that it is known again. A post is a message with
 * those that are joined to it, and goes by that first one's author, state and secrecy.
 */
export const playerPosts = table('player_posts', {
  joinedTo: textColumn(),
  /** The message that the GM cut it from. */
  splitFrom: textColumn(),
  heroId: textColumn(),
  names: json<string[]>().notNull(),
  heading: json<string[]>().notNull(),
  lines: json<string[]>().notNull(),
  body: json<KeptBody>().notNull(),
  /** Its lines before the player's edits. */
  former: json<string[]>(),
  /** A digest of every version that has been pasted. */
  seen: json<string[]>().notNull(),
  /** What the copy showed of its time; `null` if nothing. */
  clock: textColumn(),
  isDated: flag().notNull(),
  writtenAt: number().notNull(),
  number: number(),
  /** When it was pasted: in real time, in the game, and in the chronicle. */
  realTime: number().notNull(),
  at: number().notNull(),
  afterEntry: textColumn(),
  state: textColumn<PostState>().notNull(),
  /** The GM's post that answered it. */
  answeredBy: textColumn(),
  secret: flag().notNull(),
})

/** By a folded nickname. One with no hero is the GM's. */
export const nicknames = table('nicknames', { heroId: textColumn() })

/** By the id of a request: the posts that came while it was open, whoever wrote them. */
export const answers = table('answers', { postIds: json<string[]>().notNull() })

import { z } from 'zod'
import { command, query, save } from '@api/base/contract'
import type { DocNode } from '@api/base/document'
import type { Entry } from '@api/base/entries'
import type { Failure } from '@api/base/errors'
import { changesOf, id, language, LIMITS, type Created } from '@api/base/fields'

export const THREAD_LIMITS = {
  characters: 1_000_000,
  posts: 1000,
  /** In one post. */
  rolls: 200,
} as const

/** A roll that a player made, and reported in a post. */
export interface PostedRoll {
  line: string
  notation: string
  /** In the order thrown. An exploded 23 is 10, 10 and 3. */
  faces: number[]
  /** Those that count. A bot may not say how many sides they had. */
  dice: { sides: number | null; faces: number[] }[]
  /** What the player added to the dice. */
  bonus: number
  total: number
  comment: string
  /** It stands in the message to the GM. */
  isSecret?: true
  /** The player gave no faces, so these are the total shared out evenly. */
  isTotalOnly?: true
}

export interface PostBody {
  text: string
  /** What the player says out of character. */
  comment: string
  toGm: string
  /** Its private blocks, as far as a copy shows where they begin. */
  aside: string
  rolls: PostedRoll[]
  /** Lines that report a roll which could not be read. */
  unread: string[]
  /** The site had folded its list of rolls. */
  isFolded: boolean
  /** It holds a date that may be of another post's header. */
  mayBeTwo: boolean
}

/** A post as a script gets it from a file, with no campaign at hand. */
export interface ReadPost {
  author: string
  nickname: string
  /** `2026-11-02 23:51`, or as much of it as the copy gives. */
  time: string
  number: number | null
  isGm: boolean
  text: string
  comment: string
  toGm: string
  /** Its private blocks. */
  aside: string
  rolls: PostedRoll[]
}

/** A roll keeps its id through every later copy of its post. */
export interface KeptRoll extends PostedRoll {
  id: string
  /** The player has edited it away. */
  isWithdrawn?: true
}

const POST_STATES = ['waiting', 'answered', 'dropped'] as const
export type PostState = (typeof POST_STATES)[number]

export interface PlayerPost extends Omit<PostBody, 'rolls'> {
  id: string
  heroId: string | null
  /** As it was signed. */
  names: string[]
  /** Real time: when it was written or, if the copy did not say, pasted. */
  writtenAt: number
  state: PostState
  /** It is left out of the players' book, and quoted only in private. */
  secret: boolean
  rolls: (KeptRoll & { isUsed: boolean })[]
  /** What its player's edits have changed since it was first pasted. */
  changes: { kind: 'kept' | 'added' | 'removed'; text: string }[]
  /** As they were copied; `inbox.split` counts these. */
  lines: string[]
  /** How many rolls and things have been used for it, and what the chronicle says of that. */
  deeds: number
  done: Entry[]
  /** The requests that it closed. */
  requests: { id: string; what: string }[]
}

export interface Inbox {
  /** The oldest first. */
  waiting: PlayerPost[]
  /** The active heroes who have not written since the GM's last post, and when they last did. */
  silent: { heroId: string; since: number | null }[]
  /** How many posts are answered or dropped. */
  earlier: number
}

export interface Pasted {
  added: number
  /** Those of the new posts that the GM's own follows in the thread. */
  answered: number
  changed: number
  repeated: number
  ofGm: number
  /** Lines above the first post and below the last. */
  leftOut: number
}

/** A player's dice, for the roll of that key. */
const thrown = z.strictObject({
  id,
  key: id,
  dice: z
    .array(
      z.strictObject({
        sides: z.int().min(1).nullable(),
        faces: z.array(z.int()).min(1).max(1000),
      }),
    )
    .max(1000),
})

const deed = z.strictObject({
  postId: id,
  /** Any command, with its input. */
  order: z.strictObject({ name: id, input: z.unknown() }),
  /** The first is what the deed is rolled with; the rest, such as damage, may not be needed. */
  rolls: z.array(thrown).max(10).default([]),
  /** What the post names and the deed spends, so that it is not proposed again. */
  thing: z.string().min(1).max(LIMITS.line).optional(),
  /** The words that asked for it, so that they are not taken to ask for another of its name. */
  words: z.string().min(1).max(LIMITS.line).optional(),
})
export type Deed = z.output<typeof deed>

/** A number that the GM gives, such as a difficulty. */
export interface Dial {
  label: string
  value: number
  min: number
  max: number
  step: number
}

/** One thing that a post may mean. */
export interface Proposal {
  id: string
  /** The roll that it is about. */
  rollId: string | null
  /** The likeliest first. While there is no plan, those that are `likely` are the question. */
  options: { key: string; title: string; isLikely: boolean }[]
  /** `null` until the GM has settled a doubt. */
  plan: {
    key: string
    title: string
    dial: Dial | null
    /** What it costs and, where no die is left to throw, what will come of it. */
    notes: string[]
    warnings: string[]
    obstacle: Failure | null
    deed: Deed
  } | null
  /** Where the post's text names what it is about. */
  marks: { from: number; to: number }[]
}

const choice = z.strictObject({
  key: z.string().max(LIMITS.line).optional(),
  dial: z.number().optional(),
})
export type Choice = z.output<typeof choice>

export const inboxApi = {
  'inbox.paste': save('Takes in a copy of a thread or a chat; what is known is not added again', {
    text: z.string(),
  }).returns<Pasted>(),
  'inbox.list': query('The players’ posts that wait, and who is silent', {}).returns<Inbox>(),
  'inbox.earlier': query('The posts that are answered or dropped, newest first', {
    limit: z.int().min(1).max(10_000).default(20),
  }).returns<PlayerPost[]>(),
  'inbox.edit': save('Changes a post; a new author’s nickname is learned', {
    id,
    changes: changesOf({ heroId: id.nullable(), state: z.enum(POST_STATES), secret: z.boolean() }),
  }),
  'inbox.takeAsGm': save('Drops a post as the GM’s own, and so every later one of that name', {
    id,
  }),
  'inbox.split': save('Begins a new post at one of a post’s lines, counted from 0', {
    id,
    line: z.int().min(1),
  }).returns<Created>(),
  'inbox.join': save('Joins a post to the one before it', { id }).returns<Created>(),
  'inbox.erase': save('Deletes a post for good; what was carried out for it stays', { id }),
  'inbox.askAgain': save('Opens a request that posts have closed', { requestId: id }),
  'inbox.quote': query('A post as blocks for a draft, without what is for the GM alone', {
    id,
    /** A part of its text. */
    words: z.string().max(THREAD_LIMITS.characters).default(''),
  }).returns<DocNode[]>(),
  'inbox.proposals': query('What a post may mean, and what that would cost', {
    id,
    language,
    /** The GM's choices, by the id of a proposal. */
    chosen: z.record(z.string(), choice).default({}),
  }).returns<Proposal[]>(),
  'inbox.carryOut': command(
    'Plays a proposal’s deed with the player’s dice, and returns what its command does',
    deed.shape,
  ).returns<unknown>(),
}

export type InboxError =
  | 'threadTooLong'
  | 'tooManyPosts'
  | 'tooManyRolls'
  | 'noPosts'
  | 'noPostBefore'
  | 'nothingToSplit'
  | 'nothingToQuote'
  | 'rollUsed'
  | 'deedDone'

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

export type InboxError = 'threadTooLong' | 'tooManyPosts' | 'tooManyRolls'

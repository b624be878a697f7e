import type { Input, NameOf } from '@api/base/endpoints'
import type { Dial, KeptRoll } from '@api/story/inbox'
import type { Expression } from '@rules/dice/expression'
import type { Translator } from '@wording/base/translator'

/** Where some words name a thing. */
export interface Mention {
  from: number
  to: number
  /** Folded, as are its own words and the nearest on either side there. */
  sentence: string
  /** Where it begins in its sentence. */
  offset: number
  /** The part of that between commas. */
  clause: string
  text: string
  before: string
  after: string
  /** As in "I won't spend…", or "yesterday I spent…". */
  isDenied: boolean
  /** As in "if it comes to that…", or in a question. */
  isConditional: boolean
  /** Of several deeds with one thing, which this is, from 0. */
  nth?: number
}

export interface Words {
  /** Where all of a name stands, in any form of its words; the plainest of those that fit. */
  naming(name: string, fits?: (mention: Mention) => boolean): Mention | undefined
  /** The same for the one word that says what the thing is: "potion" for "Potion of healing". */
  hinting(name: string, fits?: (mention: Mention) => boolean): Mention | undefined
  /** Every place where all of a name stands, in order. */
  allNaming(name: string): Mention[]
  /** The pattern is tried on each sentence, folded. */
  saying(pattern: RegExp): Mention | undefined
  allSaying(pattern: RegExp): Mention[]
}

export interface FreeRoll extends KeptRoll {
  /** Its comment. */
  words: Words
}

/** A player's post, as a game is asked about it. */
export interface PlayerMove {
  heroId: string
  translator: Translator
  words: Words
  /** The GM's requests that it answers. */
  asked: Words
  /** Those that are not used yet. */
  rolls: FreeRoll[]
  /** Used or not, and read or not. */
  hasRolls: boolean
  /** Some are used, or could not be read. */
  hasOtherRolls: boolean
  isDone(thing: string): boolean
  /** Whether it was pasted before that entry of the chronicle was written. */
  cameBefore(line: { id: string; at: number }): boolean
}

export type Order = { [N in NameOf<'command'>]: { name: N; input: Input<N> } }[NameOf<'command'>]

/** One reading of an intent. */
export interface Guess {
  key: string
  title: string
  /** How much speaks for it; see `WEIGHTS`. With none, it is only there to be chosen by hand. */
  score: number
  /** By the key of the roll that each stands for, the main one first. */
  rolls?: Record<string, FreeRoll | undefined>
  thing?: string | undefined
  /** The words that ask for a thing that may run out. They do not ask again for its replacement. */
  askedBy?: Mention
  /** The fight that it is a move in. */
  encounterId?: string | undefined
  /** The sheet's dice for the roll of the key `damage`. */
  damage?(): Expression | null
  dial?: Dial | undefined
  /** What is not as the player may think. */
  warning?: string | undefined
  order(dial: number): Order
  /** What it costs. It is asked only of the chosen guess, and may refuse. */
  notes?(dial: number): (string | false)[]
  mentions?: (Mention | undefined)[]
}

/** One thing that a post asks for: a roll to be used, or a thing to be spent. */
export interface Intent {
  /** The id of that roll, or a name for that thing. */
  id: string
  guesses: Guess[]
}

export const WEIGHTS = {
  /** The roll's comment names it. */
  comment: 4,
  /** The comment has a kindred word, as "sword" is to "Swordsmanship". */
  kindred: 3,
  /** It is what the open fight is waiting for. */
  awaited: 2.5,
  /** The post's text names it. */
  text: 2,
  /** The GM asked for it. */
  asked: 3.5,
  /** The player's bonus, or number of dice, is the sheet's. */
  figure: 1.5,
  /** Something speaks for it, and something against. */
  doubt: 1,
} as const

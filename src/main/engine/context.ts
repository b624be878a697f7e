import type { Name, ParsedInput, Value } from '@api/base/endpoints'
import type { EntryKind } from '@api/base/entries'
import type { Language } from '@api/base/fields'
import type { StoredPicture } from '@api/base/picture'
import type { Topic } from '@api/base/topics'
import type { RollReason } from '@api/story/history'
import type { Finder } from '@main/store/finder'
import type { Reader, Writer } from '@main/store/rows'
import { ScratchRows } from '@main/store/scratch-rows'
import type { SearchIndex } from '@main/store/search-index'
import type { Expression } from '@rules/dice/expression'
import type { Roll } from '@rules/dice/roll'
import type { Translator } from '@wording/base/translator'
import type { GameInterface } from './game'
import type { ThrownDie } from './thrown-dice'

export interface Dice {
  /** A roll that belongs to this step, such as a hero's check. */
  own(name: string, expression: Expression, reason: RollReason): Roll
  /** A roll that belongs to the world: after a retcon another step may be the one to make it. */
  world(key: string, expression: Expression, reason: RollReason): Roll
  /** A player's dice, which the step's own roll of this name takes as if they were typed. */
  provide(name: string, dice: ThrownDie[]): void
  /** Whether the GM typed the step's own roll of this name. */
  wasTyped(name: string): boolean
}

export type Game = GameInterface<View, Context>

/** A campaign to read: its rows, its game, and what only `app` knows of all the rooms. */
export interface View {
  rows: Reader
  game: Game
  topicOf: (kind: EntryKind) => Topic
  /** It speaks in the terms of the campaign's game. */
  translatorFor: (language: Language) => Translator
  /** Checks and runs a command as a part of the step, or the rehearsal, that the context is of. */
  play: (context: Context, order: { name: string; input: unknown }) => unknown
}

/** The plain view within a store or a context, for another context to be built on. */
export const viewOf = ({ rows, game, topicOf, translatorFor, play }: View): View => ({
  rows,
  game,
  topicOf,
  translatorFor,
  play,
})

/** What a command may use. It reads nothing else, so it can be previewed and replayed. */
export interface Context extends View {
  rows: Writer
  dice: Dice
  realTime: number
  /**
   * Where a step makes several things of a kind, `subject` says which one this is, so that a retcon
   * that changes the others leaves it its id.
   */
  newId(kind: string, subject?: string): string
  /** Empty, but in a retcon: it ends the id of an entry until the old one's is found for it. */
  replayMark: string
  /** Notes a fact that the command relies on; if a replay finds otherwise, that is a conflict. */
  assume(about: string, value: unknown): void
  /** Names what the step is about, for undo's label. */
  about(subject: string | null): void
}

/** What a query may use beside the rows. */
export interface QueryContext extends View {
  finder: Finder
  search: SearchIndex
}

/** What stores things outside history may use. */
export interface SaveContext extends QueryContext {
  rows: Writer
  realTime: number
  origin: string
  addPicture(base64: string): StoredPicture
}

interface ContextByKind {
  command: Context
  query: QueryContext
  save: SaveContext
}

export type HandledApi = Record<string, { kind: keyof ContextByKind }>

export type Handlers<Api extends HandledApi> = {
  [N in keyof Api & Name]: (
    context: ContextByKind[Api[N]['kind']],
    input: ParsedInput<N>,
  ) => Value<N> extends undefined ? void : Value<N>
}

/** A context whose writes stay in memory and that has no dice, for a query that looks ahead. */
export function rehearsal(view: View): Context & { rows: ScratchRows } {
  let ids = 0
  const noDice = (): never => {
    throw new Error('A rehearsal rolls no dice')
  }
  return {
    ...viewOf(view),
    rows: new ScratchRows(view.rows),
    dice: { own: noDice, world: noDice, provide: noDice, wasTyped: () => false },
    realTime: 0,
    replayMark: '',
    newId: (kind) => `${kind}-rehearsed-${++ids}`,
    assume: () => undefined,
    about: () => undefined,
  }
}

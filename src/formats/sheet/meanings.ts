import type { Sheet } from '@api/story/parcel'
import type { Params, Phrase } from '@wording/base/phrase'
import type { Warning, WarningCode } from '@wording/story/import-warnings'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Entry } from './entries'

/** What the GM says that lines are, by their index. */
export type Said = Record<number, LineKind>

/** One thing that a line became: its own words, and ours in both languages. */
export type Told = (string | Phrase)[]

export interface Doubt {
  code: WarningCode
  params: Params
}

/** What a reader made of a line. */
export interface Meaning {
  kind: LineKind
  became: Told[]
  doubts: Doubt[]
  /** For the audit, which takes them off. */
  entries?: Entry[]
}

export interface ReadLine extends Meaning {
  at: number
}

export const meaning = (kind: LineKind, ...became: Told[]): Meaning => ({
  kind,
  became,
  doubts: [],
})

export const doubting = (read: Meaning, code: WarningCode, params: Params = {}): Meaning => ({
  ...read,
  doubts: [...read.doubts, { code, params }],
})

export const holding = (read: Meaning, entry: Entry): Meaning => ({
  ...read,
  entries: [...(read.entries ?? []), entry],
})

/** The things of one list. */
export const together = (all: Meaning[]): Meaning | undefined =>
  all[0] && {
    kind: all[0].kind,
    became: all.flatMap(({ became }) => became),
    doubts: all.flatMap(({ doubts }) => doubts),
    entries: all.flatMap(({ entries = [] }) => entries),
  }

/** A sheet's text, line against line with what was made of it. */
export interface SheetSource {
  game: Sheet['game']
  text: string
  said: Said
  /** Those that are not empty. */
  lines: ReadLine[]
  /** What the GM may say that a line is. */
  kinds: LineKind[]
  warnings: Warning[]
  /** The warnings that are about no one line. */
  remarks: Warning[]
}

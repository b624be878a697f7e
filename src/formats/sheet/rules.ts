import type { LineKind } from '@wording/story/sheet-lines'
import type { Describing } from './describing'
import type { Line } from './lines'
import type { Meaning } from './meanings'
import type { Score } from './score'
import type { Scores } from './scores'
import type { Heading, Section } from './sections'
import type { Thing } from './things'

/** Where a line stands. */
export interface Standing {
  section: Section | undefined
  /** The kind of the last line that was not empty. */
  after: LineKind | undefined
  /** An empty line is above it. */
  isApart: boolean
  /** It, or the line below it, continues a run of names with numbers. */
  isInRun: boolean
}

/** What a game makes of a sheet's lines. Each answers `undefined` for a line that is not its own. */
export interface SheetRules<Key extends string> {
  /** The sheet was written by us, so nothing in it is guessed at. */
  isExact: boolean
  describing: Describing
  scoreNamed: (label: string) => Key | undefined
  /** The name is that of a weapon, a piece of armour or another thing that the game knows. */
  isThing: (name: string) => boolean
  /** Words that speak of a field of the sheet, and so mean more than a description can hold. */
  fieldWords: Partial<Record<LineKind, RegExp>>
  /** The skill is one that has spells. */
  isSchool?: (skill: { name: string }) => boolean
  takeScores(scores: Scores<Key>, standing: Standing, line: Line): Meaning | undefined
  /** A level that is mentioned beside the hero's name or class. */
  takeLevel?(level: number): Meaning | undefined
  /** A line that tells the level and experience in its own words. */
  advancementIn?(text: string): Score<Key>[] | undefined
  /** A line in a form that can mean one thing only, wherever it stands. */
  takeForm(line: Line, standing: Standing): Meaning | undefined
  /** A line of a list, in a player's own form. */
  takeEntry(line: Line, standing: Standing): Meaning | undefined
  takeMoney(sums: Thing[]): Meaning
  takeAs(kind: LineKind, line: Line): Meaning | undefined
  /** The game learns of each thing that parts its lists. */
  pass?(divider: 'rule' | 'scores' | Heading, standing: Standing): void
}

/** What the audit asks of a game. */
export type Vocabulary = Pick<
  SheetRules<string>,
  'scoreNamed' | 'isThing' | 'isSchool' | 'fieldWords'
>

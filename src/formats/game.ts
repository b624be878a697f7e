import type { Sheet } from '@api/story/parcel'
import type { Contents, Report } from './reading'
import type { Attack } from './record/attacks'
import type { Fields } from './record/fields'

/** What the readers ask of a game. A file names no game, so each is asked whether it is its own. */
export interface GameFormats {
  /** How many of the scores that mark this game's sheet the lines hold. */
  countScores(lines: string[]): number
  readSheet(lines: string[], report: Report): Sheet
  /** The figure of a foe that a spreadsheet's header names. */
  figureNamed(header: string): string | undefined
  /** Any of these makes a spreadsheet a bestiary. */
  tellingFigures: readonly string[]
  /** `undefined` where the row has none of this game's figures. */
  readFoe(
    name: string,
    fields: Fields,
    attacks: Attack[],
  ): Pick<Contents['foes'][number], 'block' | 'sheet'> | undefined
}

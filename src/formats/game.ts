import type { Sheet } from '@api/story/parcel'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Contents, Report } from './reading'
import type { Attack } from './record/attacks'
import type { Fields } from './record/fields'
import type { Line } from './sheet/lines'
import type { Marker } from './sheet/markers'
import type { ReadLine, Said } from './sheet/meanings'

/** What the readers ask of a game. A file names no game, so each is asked whether it is its own. */
export interface GameFormats {
  /** The scores in the lines that mark this game's sheet. */
  findScores(lines: Line[]): Marker[]
  readSheet(lines: Line[], said: Said, report: Report): { sheet: Sheet; read: ReadLine[] }
  /** What a line of its sheet may be, beside what any game's may. */
  lineKinds: readonly LineKind[]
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

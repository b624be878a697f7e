import type { Sheet } from '@api/story/parcel'
import type { Report } from '../reading'
import { linesOf } from '../sheet/lines'
import { GAME_FORMATS, USUAL_FORMATS } from './games'

const LEAST_SCORES = 3
const LONGEST_SHEET = 500_000

const gameOf = (lines: string[]) =>
  GAME_FORMATS.find((game) => game.countScores(lines) >= LEAST_SCORES)

export const isSheet = (text: string, report: Report): boolean =>
  text.length <= LONGEST_SHEET && gameOf(linesOf(text, report)) !== undefined

export function readSheet(text: string, report: Report): Sheet {
  const lines = linesOf(text, report)
  const game = gameOf(lines) ?? USUAL_FORMATS
  return game.readSheet(lines, report)
}

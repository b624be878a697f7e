import type { Sheet } from '@api/story/parcel'
import { countAttributes, readHeroSheet } from '../gekokujo/sheet-reader'
import { countOwnScores, readCharacterSheet } from '../kaminohikari/sheet'
import type { Report } from '../reading'
import { linesOf } from './lines'

const LEAST_SCORES = 3
const LONGEST_SHEET = 500_000

export function isSheet(text: string, report: Report): boolean {
  if (text.length > LONGEST_SHEET) return false
  const lines = linesOf(text, report)
  return Math.max(countAttributes(lines), countOwnScores(lines)) >= LEAST_SCORES
}

export function readSheet(text: string, report: Report): Sheet {
  const lines = linesOf(text, report)
  return (countOwnScores(lines) >= LEAST_SCORES ? readCharacterSheet : readHeroSheet)(lines, report)
}

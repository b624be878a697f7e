import type { WarningCode } from '@wording/story/import-warnings'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Line } from '../lines'
import type { ReadLine, Said } from '../meanings'
import { endsSentence, isName } from '../prose'
import type { Vocabulary } from '../rules'
import { readHeading } from '../sections'
import { falseSkills } from './false-skills'
import { doubtsOfLine, isListed } from './line'
import { fieldInWords } from './loose-words'
import { missingList, placedByGuess, type Placed } from './placing'

/** A longer line is a paragraph, whose numbers are not looked for. */
const LONGEST = 1000
/** These already tell the GM to look at the whole line. */
const OF_WHOLE_LINE: WarningCode[] = [
  'lineAttached',
  'lineNotThat',
  'linePartlyRead',
  'lineStruck',
  'debtNoted',
  'currentLeft',
  'scoreGuessed',
]
/** A player's new line under an entry of ours is read as its description. */
const isAdded = (text: string, vocabulary: Vocabulary) =>
  isListed(text, vocabulary) ||
  (/^\p{Lu}/u.test(text) && isName(text, 3) && !endsSentence(text)) ||
  readHeading(text) !== undefined ||
  /^\P{Ll}.{0,60}\d[^.!?]{0,30}$/u.test(text)

/**
 * Checks what was read against the text, knowing nothing of how it was read. So a form that no
 * reader foresaw is marked too: each number and word is in an entry, is plainly prose, or is told.
 * In a sheet of ours, `kept` are the lines that are still in our form: the rest are a player's.
 * Adds to the lines' doubts, and returns what is strange in the sheet as a whole.
 */
export function audit(
  read: ReadLine[],
  lines: Line[],
  said: Said,
  vocabulary: Vocabulary,
  kept?: Set<number>,
): WarningCode | undefined {
  const byPlace = new Map(lines.map((line) => [line.at, line]))
  const placed = read.flatMap((each): Placed | [] => {
    const line = byPlace.get(each.at)
    return line ? { ...line, ...each } : []
  })
  const guessed = kept ? new Set() : placedByGuess(placed)
  const unlikely = falseSkills(placed, vocabulary)
  const given = new Set<string>()
  let described: LineKind | undefined
  for (const line of placed) {
    const { at, kind, text, entries = [], doubts } = line
    if (kept && kind === 'description') {
      if (!kept.has(at) && !said[at] && isAdded(text, vocabulary))
        doubts.push({ code: 'lineAttached', params: { name: String(line.became[0]?.[0]) } })
      continue
    }
    const isOurs =
      kept !== undefined && (kept.has(at) || ['name', 'feature', 'perk'].includes(kind))
    const isSettled =
      isOurs ||
      kind === 'unread' ||
      (said[at] !== undefined && entries.length === 0) ||
      text.length > LONGEST ||
      doubts.some(({ code }) => OF_WHOLE_LINE.includes(code))
    const found = isSettled ? [] : doubtsOfLine(line, vocabulary)
    if (kind !== 'description') described = entries.at(-1)?.kind
    else if (described === 'technique' && !isSettled && found.length === 0)
      found.push(...[fieldInWords(described, text, vocabulary) ?? []].flat())
    for (const { kind: own, key, name } of entries) {
      // A score that comes a second time passes for a skill.
      const keys = [key, own === 'skill' ? vocabulary.scoreNamed(name) : undefined]
      if (keys.some((each) => each && given.has(each)))
        found.push({ code: 'entryAgain', params: { name } })
      if (key) given.add(key)
    }
    for (const { name } of isSettled ? [] : entries.filter((entry) => unlikely.has(entry)))
      if (![...doubts, ...found].some(({ params }) => params.name === name) && !said[at])
        found.push({ code: 'skillDoubted', params: { name } })
    const code = kind === 'note' ? 'lineNoted' : 'kindGuessed'
    const isTold = kind === 'note' && doubts.length > 0
    if (guessed.has(at) && !isTold && !found.some((each) => each.code === code))
      found.push({ code, params: { name: entries[0]?.name ?? text } })
    doubts.push(...found.filter((each) => each.code !== code || !said[at]))
  }
  return kept ? undefined : missingList(placed)
}

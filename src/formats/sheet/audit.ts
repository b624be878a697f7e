import type { WarningCode } from '@wording/story/import-warnings'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Entry } from './entries'
import { falseSkills } from './false-skills'
import { LEVEL_WORD, readRankedList } from './figures'
import type { Line } from './lines'
import { looseBonuses, looseNumbers } from './loose-numbers'
import type { Doubt, ReadLine, Said } from './meanings'
import { readMoney } from './money'
import { doubtsOf, looseWords, type Vocabulary } from './odd-entries'
import { missingList, placedByGuess, type Placed } from './placing'
import { doubtsOfCommas, entriesInWords } from './plain-entries'
import { endsSentence, isName, TITLED } from './prose'
import { listsGear, readHeading } from './sections'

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
const COUNTED = /\p{L} ?[×xх] ?\d{1,4}(?![\p{L}\d])|\d ?(?:шт|зм|gp|рё)(?!\p{L})/iu
const OWN_FIGURE = new RegExp(
  String.raw`^(?:${LEVEL_WORD}|масса|прочность|заряд\p{L}*|количество|кол-во|осталось|mass|durability|charges|quantity)\P{L}{0,3}\d|^\d+ (?:заряд|charge)`,
  'iu',
)

/** Prose runs on to the next heading, so it takes in any list whose heading is unknown. */
function isListed(text: string, { isThing }: Vocabulary): boolean {
  if (readHeading(text)) return false
  const words = text.split(/[\s,;]+/)
  const section = readHeading(words[0] ?? '')?.section
  const isShort = words.length <= 8 && !/[.!?]$/.test(text)
  return (
    (isShort &&
      (section === 'scores' ||
        section === 'skills' ||
        section === 'spells' ||
        listsGear(section))) ||
    (text.endsWith(':') && isName(text, 3)) ||
    readMoney(text) !== undefined ||
    /инвентар|навык|перк|\d опыта|inventory/i.test(text) ||
    (words.length <= 12 && COUNTED.test(text)) ||
    (isShort && isThing(words[0] ?? '')) ||
    readRankedList(text).ranked.some(({ name }) => isName(name, 3))
  )
}

const loose = (numbers: string[]): Doubt[] =>
  numbers.length > 0 ? [{ code: 'numberLoose', params: { numbers: numbers.join(', ') } }] : []

/** `ОЗ 41/60` and `18 из 25` tell how much is left, which a sheet does not carry. */
const isSpent = ({ kind, figures: [left, all] }: Entry, text: string) =>
  kind === 'derived' &&
  all !== undefined &&
  left !== all &&
  new RegExp(`${left} ?(?:[/(]|из|of) ?${all}`).test(text)

/** A player's new line under an entry of ours is read as its description. */
const isAdded = (text: string, vocabulary: Vocabulary) =>
  isListed(text, vocabulary) ||
  (/^\p{Lu}/u.test(text) && isName(text, 3) && !endsSentence(text)) ||
  readHeading(text) !== undefined ||
  /^\P{Ll}.{0,60}\d[^.!?]{0,30}$/u.test(text)

function doubtsOfLine(read: Placed, vocabulary: Vocabulary): Doubt[] {
  const { kind, text, entries = [] } = read
  const isScore = (label: string) => vocabulary.scoreNamed(label) !== undefined
  if (kind === 'note') return isListed(text, vocabulary) ? [{ code: 'lineNoted', params: {} }] : []
  if (kind === 'description' && !read.entries)
    return [
      ...loose(
        OWN_FIGURE.test(text) ? looseNumbers(text, [], isScore) : looseBonuses(text, isScore),
      ),
      ...entriesInWords(text),
      ...(TITLED.test(text) || /^[\p{L} ]{3,30}: \d/u.test(text)
        ? [{ code: 'lineAttached', params: { name: String(read.became[0]?.[0]) } } as const]
        : []),
    ]
  // Money is read only where the whole of it is understood.
  const numbers = kind === 'money' ? [] : looseNumbers(text, entries, isScore)
  const bonuses = entries.flatMap(({ words = '' }) => looseBonuses(words, isScore))
  const odd = entries.flatMap((entry) => doubtsOf(entry, text, vocabulary))
  return [
    ...loose(numbers.length > 0 ? numbers : bonuses),
    // A number that was passed over is among the words that were.
    ...odd.filter(
      ({ code }) => code !== 'wordsLoose' || numbers.length === 0 || entries.length > 1,
    ),
    ...doubtsOfCommas(read, entries, vocabulary.isThing).filter(
      ({ code }) => odd.length === 0 || code !== 'wordsAttached',
    ),
    ...(entries.some((entry) => isSpent(entry, text))
      ? [{ code: 'currentLeft', params: {} } as const]
      : []),
  ]
}

/**
 * Checks what was read against the text, knowing nothing of how it was read. So a form that no
 * reader foresaw is marked too: each number is in a figure, is plainly prose, or is told.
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
    else if (described === 'technique' && !isSettled)
      found.push(...looseWords(described, text, vocabulary))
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

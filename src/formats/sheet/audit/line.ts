import type { Entry } from '../entries'
import { LEVEL_WORD, readRankedList } from '../figures'
import { splitList } from '../lines'
import type { Doubt } from '../meanings'
import { readMoney } from '../money'
import { numberSpelt } from '../numerals'
import { isName, TITLED } from '../prose'
import type { Vocabulary } from '../rules'
import { listsGear, readHeading } from '../sections'
import { doubtsOfCommas } from './commas'
import { looseBonuses, looseNumbers, type IsScore } from './loose-numbers'
import { fieldInWords, losesWords } from './loose-words'
import { doubtsOf } from './odd-entries'
import type { Placed } from './placing'

const COUNTED = /\p{L} ?[×xх] ?\d{1,4}(?![\p{L}\d])|\d ?(?:шт|зм|gp|рё)(?!\p{L})/iu
const OWN_FIGURE = new RegExp(
  String.raw`^(?:${LEVEL_WORD}|масса|прочность|заряд\p{L}*|количество|кол-во|осталось|mass|durability|charges|quantity)\P{L}{0,3}\d|^\d+ (?:заряд|charge)`,
  'iu',
)

/** Prose runs on to the next heading, so it takes in any list whose heading is unknown. */
export function isListed(text: string, { isThing }: Vocabulary): boolean {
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

const when = (isSo: boolean, code: Doubt['code'], params = {}): Doubt[] =>
  isSo ? [{ code, params }] : []

function doubtsOfDescription(
  { text, became }: Placed,
  isScore: IsScore,
  vocabulary: Vocabulary,
): Doubt[] {
  const numbers = OWN_FIGURE.test(text)
    ? looseNumbers(text, [], isScore)
    : looseBonuses(text, isScore)
  const isEntry =
    TITLED.test(text) ||
    (numberSpelt(text.split(' ', 1)[0] ?? '') !== undefined &&
      splitList(text).some(vocabulary.isThing)) ||
    (!text.endsWith('.') && isName(text, 3) && vocabulary.isThing(text)) ||
    /^[\p{L} ]{3,30}: \d/u.test(text)
  return [
    ...loose(numbers),
    ...[fieldInWords('description', text, vocabulary) ?? []].flat(),
    ...when(isEntry, 'lineAttached', { name: became[0]?.[0] }),
  ]
}

/** What is strange in a line by itself. */
export function doubtsOfLine(read: Placed, vocabulary: Vocabulary): Doubt[] {
  const { kind, text, entries = [] } = read
  const isScore = (label: string) => vocabulary.scoreNamed(label) !== undefined
  if (kind === 'note') return when(isListed(text, vocabulary), 'lineNoted')
  if (kind === 'description' && !read.entries) return doubtsOfDescription(read, isScore, vocabulary)
  // Money is read only where the whole of it is understood.
  const numbers = kind === 'money' ? [] : looseNumbers(text, entries, isScore)
  const bonuses = entries.flatMap(({ words = '' }) => looseBonuses(words, isScore))
  const odd = entries.flatMap((entry) => doubtsOf(entry, text, vocabulary))
  // One mark is enough for the same words.
  const areWordsTold = numbers.length > 0 && entries.length === 1
  const isOfList = entries.length > 0 && !['name', 'scores', 'derived', 'money'].includes(kind)
  return [
    ...loose(numbers.length > 0 ? numbers : bonuses),
    ...odd.filter(({ code }) => code !== 'wordsLoose' || !areWordsTold),
    ...doubtsOfCommas(read, entries, vocabulary).filter(
      ({ code }) => code !== 'wordsAttached' || odd.length === 0,
    ),
    ...when(isOfList && losesWords(text, entries), 'linePartlyRead'),
    ...when(
      entries.some((entry) => isSpent(entry, text)),
      'currentLeft',
    ),
  ]
}

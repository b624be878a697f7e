import type { LineKind } from '@wording/story/sheet-lines'
import type { Entry } from '../entries'
import { withoutPips } from '../figures'
import { AMOUNT, countOf } from '../money'
import { numberSpelt } from '../numerals'

export type IsScore = (label: string) => boolean

const SPELT = String.raw`(?<!\p{L})(?:дв[ае]|двое|три|трое|четыре|пять|шесть|семь|восемь|девять|десять|\p{L}+дцать|сорок|\p{L}+десят|сто|сотн[яию]|тысяч[аиу]?|пар[аыу]|(?:пол)?дюжин[аыу]|десят(?:ок|ка)|пяток|несколько|недел[юия]|week|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|pair|couple|dozen|several)(?!\p{L})`
const DICE = String.raw`(?:\d{1,3}|(?<!\p{L}))[dкд](\d{1,3})`
const NUMBER = new RegExp(
  String.raw`${DICE}|(?:${AMOUNT.source})(?:[.,]\d{1,2}(?!\d))?|(${SPELT})`,
  'giu',
)
/** No sheet has a figure for a length, an age or a time. Days are not here, since they count food. */
const MEASURE =
  /^[- ]?(?:м|см|метр\p{L}*|фут\p{L}*|фт|гекс\p{L}*|литр\p{L}*|лет(?:н\p{L}+)?|год[ау]?|час\p{L}*|минут\p{L}*|раунд\p{L}*|m|ft|feet|foot|hex(?:es)?|years?|hours?|minutes?|rounds?)(?!\p{L})/iu
const AGE = /(?<!\p{L})(?:возраст|рост|aged?|height):? $/iu
/** What these do is told in words, numbers and all. */
const TOLD_IN_WORDS: LineKind[] = [
  'spell',
  'technique',
  'feature',
  'effect',
  'perk',
  'style',
  'ritual',
  'artifact',
  'ofuda',
]
/** A count, a level or a number of uses, in what is otherwise an effect's words. */
const FIGURE_IN_WORDS =
  /^\P{L}*\d\P{L}*$|(?<!\p{L})(?:штук|[×xх] ?\d+|\d+ ?(?:шт|заряд|ур\.?(?!\p{L})|уров|лвл|lvl|charge)|(?:ур\.?|уровень|лвл|level):? ?\d+|\p{L}{3,} \d+$)/iu

/** `[+1 РУ; +2 ГР]` is copied from the rule text, and says nothing of this hero. */
const withoutRules = (text: string, isScore: IsScore) =>
  text.replace(/\[\+[^[\]]*\]|\(\+[^()]*\)/g, (aside) => {
    const words = aside.match(/\p{L}+/gu)
    return words?.every((word) => word.length <= 2 && isScore(word)) ? ' ' : aside
  })

/** In a list of things, a number beside an artifact may as well be its count. */
const isToldInWords = (kind: LineKind, entries: Entry[]) =>
  TOLD_IN_WORDS.includes(kind) && !entries.some((entry) => entry.kind === 'item')

const withoutEffects = (text: string, entries: Entry[]) =>
  entries.reduce(
    (left, { kind, words }) =>
      words && isToldInWords(kind, entries) && !FIGURE_IN_WORDS.test(words)
        ? words.split(', ').reduce((rest, piece) => rest.replace(piece, ' '), left)
        : left,
    text,
  )

function takeFrom(held: number[], value: number | undefined): boolean {
  const at = value === undefined ? -1 : held.indexOf(value)
  if (at >= 0) held.splice(at, 1)
  return at >= 0
}

/** The numbers of a line that none of its entries holds, as they are written. */
export function looseNumbers(line: string, entries: Entry[], isScore: IsScore): string[] {
  const figures = entries.flatMap((entry) => entry.figures)
  const dice = entries.flatMap((entry) => entry.dice ?? [])
  const isOfThings = entries.some(({ kind }) => ['item', 'weapon', 'ofuda'].includes(kind))
  const plain = withoutPips(line)
  // Beside a thing, `(+1 ФС)` is its own bonus.
  const text = withoutEffects(isOfThings ? plain : withoutRules(plain, isScore), entries)
  const bonuses = new Set<string>()
  return Array.from(text.matchAll(NUMBER)).flatMap(({ 0: written, 1: sides, 3: spelt, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + written.length)]
    if (sides)
      return takeFrom(dice, Number(sides)) || takeFrom(figures, Number(sides)) ? [] : written
    if (spelt)
      return isOfThings && !MEASURE.test(after) && !takeFrom(figures, numberSpelt(spelt))
        ? written
        : []
    const amount = AMOUNT.exec(written)
    const value = amount?.[0] === written ? countOf(amount) : Number(written.replace(',', '.'))
    // `Меч +1 (1к8+1)` says one thing twice.
    const isBonus = isOfThings && before.endsWith('+')
    const isAgain = isBonus ? /[dкд]\d+\+$/i.test(before) && bonuses.has(written) : false
    // So does a durability of `25/25`.
    const isWhole = isOfThings && before.endsWith(` ${written}/`)
    if (isAgain || isWhole || MEASURE.test(after) || AGE.test(before)) return []
    // One of a thing is what a sheet holds anyway.
    const isOne = isOfThings && value === 1 && !/[+−]$/.test(before)
    if (!takeFrom(figures, value)) return isOne ? [] : written
    if (isBonus) bonuses.add(written)
    return []
  })
}

const SIGNED = /(?<![\p{L}\d])[+−–-]\d{1,3}(?![\ddкд])/giu

/** `+2 к Силе` in words that are only kept, so that it changes no score. */
export function looseBonuses(words: string, isScore: IsScore): string[] {
  return Array.from(words.matchAll(SIGNED)).flatMap(({ 0: written, index }) => {
    const [, after = ''] =
      /^ ?(?:ко? |to )?(\p{L}+)/u.exec(words.slice(index + written.length)) ?? []
    const [, before = ''] = /(\p{L}+) $/u.exec(words.slice(Math.max(0, index - 30), index)) ?? []
    // One letter is a preposition more often than a score.
    return [after, before].some((word) => word.length > 1 && isScore(word)) ? written : []
  })
}

import { sum } from '@rules/arithmetic'
import { readMoney } from '../money'
import { numberSpelt, ordinalSpelt } from '../numerals'

/** Nobody gains more between two postings of a sheet. */
const GREATEST_RAISE = 10
const LONGEST = 400

const RAISED = /(?<![\d+=])(\d{1,4}) ?(?:→|-{0,2}>|=>) ?(\d{1,4})(?![\ddкд]| ?[+=*])/gi
const SUM = /^(\D{1,60}?)(\d{1,6}(?: ?[+−-] ?\d{1,6})+) ?= ?(\d{1,6})(?![\ddкд]|\.$| куб| dice)/i
const PRICE_IN_EXPERIENCE = / ?[([][\d+=*. ]*\d ?(?:xp|оп\.?|опыта|экспы)[)\]]/gi
const MODIFIED = /(?<![\d+])(\d{1,2}) ?\(([+−–-]\d{1,2}|0)\)/g
const LEVEL_IN_WORDS = /(?<!\p{L}|на )(\p{L}{5,12})(?= (?:уров|ранг|level|rank))/giu
const SUM_IN_WORDS = /(?<!\p{L})\p{L}{3,12}(?= (\p{Ll}{2,12})(?!\p{L}))/gu

const signed = (text: string) => Number(text.replace(/[−–]/, '-').replace(' ', ''))

/** `Бой 3+1=4`. The parts of a score matter, since what is worn will add to it again. */
const withSumDone = (text: string, isScore: (label: string) => boolean) =>
  text.replace(SUM, (whole, label: string, terms: string, total: string) => {
    const isRight = sum((terms.match(/[+−-]? ?\d+/g) ?? []).map(signed)) === Number(total)
    return isRight && !isScore(/\p{L}+/u.exec(label)?.[0] ?? '') ? label + total : whole
  })

/** Leaves of a player's bookkeeping the figure that it comes to. */
export function withPlainFigures(text: string, isScore: (label: string) => boolean): string {
  if (text.length > LONGEST) return text
  // A description keeps its own words.
  const described = text.search(/(?<=[\d).]) [-–—] \p{L}/u)
  if (described > 0)
    return withPlainFigures(text.slice(0, described), isScore) + text.slice(described)
  const isOfLevel =
    /^(?:опыт|уров|ур\b|лвл|level|xp|exp)|^[^(]*\d ?(?:ур|лвл|lvl|level)[^(]*\(\d+ /i.test(text)
  return (
    withSumDone(isOfLevel ? text : text.replace(PRICE_IN_EXPERIENCE, ''), isScore)
      .replace(RAISED, (whole, was: string, now: string) => {
        const raise = Number(now) - Number(was)
        return raise > 0 && raise <= GREATEST_RAISE ? now : whole
      })
      // Another game's modifier follows from the score.
      .replace(MODIFIED, (whole, score: string, modifier: string, at: number) => {
        const label = /\p{L}+(?=\P{L}*$)/u.exec(text.slice(0, at))?.[0] ?? ''
        const isImplied = Math.floor(Number(score) / 2) - 5 === signed(modifier)
        return isImplied && isScore(label) ? score : whole
      })
      .replace(LEVEL_IN_WORDS, (word) => String(ordinalSpelt(word) ?? word))
      .replace(SUM_IN_WORDS, (word, coin: string, at: number) => {
        const isAlone =
          numberSpelt(/\p{L}+(?= $)/u.exec(text.slice(0, at))?.[0] ?? '') === undefined
        const number = isAlone ? numberSpelt(word) : undefined
        return number && readMoney(`1 ${coin}`) ? String(number) : word
      })
  )
}

import { LIMITS } from '@api/base/fields'
import type { Dial } from '@api/story/inbox'
import type { Mention, PlayerMove } from '@main/engine/intent'
import { shortNameOf } from '@wording/base/short-name'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { Text } from './words'

const VERBS = {
  buy: /(?:по|при|за|до)?куп(?:а[юе]\p{L}*|лю|им|ит|ить)|беру в лавке|buys?|purchases?/u,
  sell: /прода(?:ю|ет|ем|м|ть|дим)|sells?/u,
  give: /(?:от|пере)?да(?:ю|ет|м)|дар(?:ю|ит)|вруча(?:ю|ет)|gives?|hands?/u,
  spend:
    /(?:по|ис)?тра(?:чу|ти[тлм]а?)|(?:из)?расходу[юе]т?|списыва[юе]т?|спиши(?:те)?|spends?|spent|uses? up/u,
}
const NUMERALS = [
  'од(?:ин|н[оуа])|one|an?',
  'дв[ае]|пару|two',
  'три|three',
  'четыре|four',
  'пять|five',
  'шесть|six',
  'семь|seven',
  'восемь|eight',
  'девять|nine',
  'десять|десяток|ten',
]
const COUNT = String.raw`\d{1,6}|${NUMERALS.join('|')}`
const COUNTED = new RegExp(String.raw`(?<![\p{L}\d])(${COUNT}) $`, 'u')
/** A few words may part a verb from its thing, and a list's later things follow with no verb. */
const UP_TO_THING = String.raw`(?: (?!(?:и|and) )[\p{L}\d]+){0,4}(?:(?:, [^,]+)*(?:,| и| and)(?: (?:еще|the|my))?(?: (?:${COUNT}))?)? $`

/** Whether a thing is named as what is bought, sold, handed over or spent. */
export const isDealt = ({ before }: Mention, deal: keyof typeof VERBS): boolean =>
  new RegExp(String.raw`(?<!\p{L})(?:${VERBS[deal].source})${UP_TO_THING}`, 'u').test(before)

/** The number that stands before a thing's name. */
export function countOf({ before }: Mention): number {
  const word = COUNTED.exec(before)?.[1] ?? ''
  const spelt = NUMERALS.findIndex((each) => new RegExp(`^(?:${each})$`).test(word)) + 1
  return Math.max(1, Number(word) || spelt)
}

export function countDial(move: PlayerMove, mention: Mention, max: number = LIMITS.amount): Dial {
  const label = move.translator.say(INBOX_PHRASES.howMany)
  return { label, value: Math.min(countOf(mention), max), min: 1, max, step: 1 }
}

/** The other heroes who are named in the sentence that gives a thing away. */
export function recipientsOf<Hero extends { id: string; name: string }>(
  { heroId }: PlayerMove,
  mention: Mention,
  heroes: Hero[],
): Hero[] {
  if (!isDealt(mention, 'give')) return []
  const sentence = new Text(mention.sentence)
  return heroes.filter(
    ({ id, name }) =>
      id !== heroId && (sentence.naming(name) ?? sentence.naming(shortNameOf(name))),
  )
}

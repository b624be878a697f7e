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
const SPELT: [words: string, count: number][] = [
  ...NUMERALS.map((words, index): [string, number] => [words, index + 1]),
  ['дюжину|двенадцать|twelve|dozen', 12],
  ['пятнадцать|fifteen', 15],
  ['двадцать|twenty', 20],
  ['тридцать|thirty', 30],
  ['сорок|forty', 40],
  ['пятьдесят|fifty', 50],
  ['сто|сотню|hundred', 100],
]
const COUNT = String.raw`\d{1,3} \d{3}|\d{1,6}|${SPELT.map(([words]) => words).join('|')}`
/** «10 рационов», «10 дневных рационов». */
const COUNTED = new RegExp(
  String.raw`(?<![\p{L}\d])(${COUNT})(?: (?!золот|серебрян|медн)\p{L}+[ыи]х)? $`,
  'u',
)
const COUNTED_AFTER = /^ ?\(?[xх×] ?(\d{1,6})(?!\d)|^[ ,(—–-]+(\d{1,6}) ?шт/u
const ALL = /(?<!\p{L})(?:все|всю|весь|all)(?: (?:свои|мои|my|the))? $/u
/** The thing is what money goes on, or what another is to give to the writer. */
const WANTED =
  /(?<!\p{L})(?:(?:золот|монет|зм|gold|coin|gp)\p{L}* (?:на|за|on|for)|(?:(?:от|пере)?да\p{L}+|gives?|hands?) (?:мне|me))(?: [\p{L}\d]+){0,2} $/u

export const isWanted = ({ before }: Mention): boolean => WANTED.test(before)

const ANY_VERB = Object.values(VERBS)
  .map(({ source }) => source)
  .join('|')
/** A few words may part a verb from its thing, and a list's later things follow with no verb. */
const UP_TO_THING = String.raw`(?: (?!(?:и|and) )[\p{L}\d]+){0,4}(?:(?:, (?!(?:${ANY_VERB}) )[^,]+)*(?:,| и| and)(?: (?:еще|the|my))?(?: (?:${COUNT}))?)? $`

/** Whether a thing is named as what is bought, sold, handed over or spent. */
export const isDealt = (mention: Mention, deal: keyof typeof VERBS): boolean =>
  !isWanted(mention) &&
  new RegExp(String.raw`(?<!\p{L})(?:${VERBS[deal].source})${UP_TO_THING}`, 'u').test(
    mention.before,
  )

/** The number that stands by a thing's name. */
export function countOf({ before, after }: Mention): number {
  const word = COUNTED.exec(before)?.[1] ?? COUNTED_AFTER.exec(after)?.slice(1).find(Boolean) ?? ''
  const [, spelt] = SPELT.find(([words]) => new RegExp(`^(?:${words})$`).test(word)) ?? []
  return spelt ?? Math.max(1, Number(word.replace(' ', '')))
}

export function countDial(move: PlayerMove, mention: Mention, held?: number): Dial {
  const label = move.translator.say(INBOX_PHRASES.howMany)
  const max = held ?? LIMITS.amount
  const count = held && ALL.test(mention.before) ? held : countOf(mention)
  return { label, value: Math.min(count, max), min: 1, max, step: 1 }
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

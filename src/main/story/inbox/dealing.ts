import { LIMITS } from '@api/base/fields'
import type { Dial } from '@api/story/inbox'
import type { Mention, PlayerMove } from '@main/engine/intent'
import { INBOX_PHRASES } from '@wording/story/inbox'

export const GIVING = String.raw`(?:от|пере|раз|вы)?да(?:ю|ет|м)|дар(?:ю|ит)|(?:вруча|отсчитыва|отсыпа|протягива|возвраща|одалжива)(?:ю|ет)|дел(?:ю|ит|юсь)|(?:за)?плачу|(?:по)?жертву(?:ю|ет)|donates?|gives?|hands?|pays?|pass(?:es)?|lends?`
const VERBS = {
  buy: /(?:по|при|за|до)?куп(?:а[юе]\p{L}*|лю|им|ит|ить)|беру в лавке|buys?|purchases?/u,
  sell: /прода(?:ю|ет|ем|м|ть|дим)|sells?/u,
  give: new RegExp(GIVING, 'u'),
  spend:
    /(?:по|ис)?тра(?:чу|ти[тлм]а?)|(?:из)?расходу[юе]т?|списыва[юе]т?|спиши(?:те)?|spends?|spent|uses? up/u,
}
const NUMERALS = [
  'од(?:ин|н[оуа])|one|an?',
  'дв[ае]|двумя|пару|two',
  'три|тремя|three',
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
  ['шестьдесят|sixty', 60],
  ['семьдесят|seventy', 70],
  ['восемьдесят|eighty', 80],
  ['девяносто|ninety', 90],
  ['сто|сотню|hundred', 100],
  ['двести', 200],
  ['триста', 300],
  ['четыреста', 400],
  ['пятьсот', 500],
]
const NUMERAL = `(?:${SPELT.map(([words]) => words).join('|')})`
export const COUNT = String.raw`\d{1,3} \d{3}|\d{1,6}|${NUMERAL}(?:[ -]${NUMERAL}){0,2}`
/** «10 рационов», «10 дневных рационов». */
const COUNTED = new RegExp(
  String.raw`(?<![\p{L}\d+#-]|из |of )(${COUNT})(?: (?!золот|серебрян|медн)\p{L}+[ыи](?:х|е|ми))? $`,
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

/** «Двадцать пять» is a sum, and "two hundred" a product. */
export function numberOf(count: string): number {
  if (/\d/.test(count)) return Math.max(1, Number(count.replace(' ', '')))
  return count
    .split(/[ -]/)
    .map((word) => SPELT.find(([words]) => new RegExp(`^(?:${words})$`).test(word))?.[1] ?? 1)
    .reduce((total, next) => (next > total ? total * next : total + next))
}

/** The number that stands by a thing's name. */
export function countOf({ before, after }: Mention): number | undefined {
  // «20зм» has no space.
  const word =
    COUNTED.exec(before.replace(/\d$/, '$& '))?.[1] ??
    COUNTED_AFTER.exec(after)?.slice(1).find(Boolean)
  return word === undefined ? undefined : numberOf(word)
}

export function countDial(
  move: PlayerMove,
  mention: Mention,
  held?: number,
  said = countOf(mention),
): Dial {
  const label = move.translator.say(INBOX_PHRASES.howMany)
  const max = held ?? LIMITS.amount
  const count = held && ALL.test(mention.before) ? held : (said ?? 1)
  return { label, value: Math.min(count, max), min: 1, max, step: 1 }
}

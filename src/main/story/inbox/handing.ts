import { WEIGHTS, type Mention, type PlayerMove } from '@main/engine/intent'
import { fold } from '@wording/base/fold'
import { shortNameOf } from '@wording/base/short-name'
import { COUNT, countOf, GIVING, isWanted, numberOf } from './dealing'
import { sureness } from './weighing'
import { Text } from './words'

interface Hero {
  id: string
  name: string
}

export interface Handing {
  /** None where it goes to somebody who is no hero. */
  taker: Hero | undefined
  /** None where the words give no number. */
  count: number | undefined
  score: number
}

/** A stretch of a sentence between its commas and conjunctions. */
interface Part {
  hasThing: boolean
  gives: boolean
  /** Another hero does the giving. */
  isOfOther: boolean
  /** It names another hero, and says nothing else. */
  isAddress: boolean
  takers: { hero: Hero; isSure: boolean }[]
  count: number | undefined
  isEach: boolean
  /** What it says beside the verb, the thing, its number and the heroes. */
  rest: string[]
}

const word = (source: string, flags = '') =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`, `u${flags}`)

const BREAK = /[,;:()]| [—–-] | (?:и|а|но|пока|чтобы|and|but|while|as|so) /gu
const [GIVES, NUMBER, EACH] = [word(GIVING), word(COUNT), word('по|each|apiece')]
const FILLERS = word(
  String.raw`${GIVING}|${COUNT}|[xх×]\d+|шт\p{L}*|я|и|а|еще|тоже|также|по|заодно|потом|затем|все|всю|весь|сво\p{L}{1,2}|мо[ийюе]|\p{L}+(?:ую|ый|ое|ые|ых)|i|ll|and|also|then|to|the|my|all|of|each|apiece|more|pieces?|coins?|монет\p{L}*`,
  'g',
)
const PREPOSITION =
  /(?<!\p{L})(?:к|ко|при|на|о|об|в|у|от|с|со|за|по|для|между|from|with|for|by|at|of|near) $/u
/** The thing is a price, or is only spoken of. */
const NOT_GIVEN = new RegExp(
  String.raw`(?<!\p{L})(?:за|про|на|о|об|for|about|at)(?: (?:${COUNT}|the|my))? ?$`,
  'u',
)
const THING = '\uFFFC'
/** How far a list may go on either side of the thing, in characters. */
const REACH = 200
const MOST_WORDS_IN_LIST = 3

/** «Ирме» is given to and «Ирма» is not; a name that does not change may be either. */
function caseOf(name: string, { text, before, after }: Mention): 'dative' | 'bare' | 'other' {
  if (PREPOSITION.test(before) || /^['’]s/.test(after)) return 'other'
  if (word('to').test(before.slice(-3))) return 'dative'
  const [own, endsInA] = [fold(name), /[ая]$/.test(fold(name))]
  if (text === own) return endsInA ? 'other' : 'bare'
  const ending = /[ая]я$/.test(own) ? /(?:е|[ое]й)$/ : endsInA ? /(?:е|ии)$/ : /(?:[ую]|ли)$/
  return ending.test(text) ? 'dative' : 'other'
}

function partOf(text: string, others: Hero[], self: Hero[]): Part {
  const words = new Text(text)
  const verb = words.saying(GIVES)
  const named = [...others, ...self].flatMap((hero) => {
    const name = shortNameOf(hero.name)
    const [whole, short] = [words.naming(hero.name), words.naming(name)]
    if (!short) return []
    const isSubject =
      verb &&
      short.to <= verb.from &&
      /(?:т|s)$/.test(verb.text) &&
      caseOf(name, short) !== 'dative'
    const { text: said, from } = whole ?? short
    const form = caseOf(name, short)
    // "I give Irma…" has no room for another taker.
    return {
      hero,
      said,
      form: form === 'bare' && from - 1 === verb?.to ? 'dative' : form,
      isSubject,
    }
  })
  const unnamed = named.reduce((left, { said }) => left.replace(said, ' '), text)
  const rest = unnamed.replace(FILLERS, ' ').match(/\p{L}+/gu) ?? []
  const company = named.filter(({ hero }) => others.includes(hero))
  const count = NUMBER.exec(unnamed)?.[0]
  return {
    hasThing: text.includes(THING),
    gives: verb !== undefined && !verb.isDenied,
    isOfOther: company.some(({ isSubject }) => isSubject),
    isAddress: company.some(({ form }) => form !== 'dative') && !/[\p{L}\d]/u.test(unnamed),
    takers: company
      .filter(({ form, isSubject }) => form !== 'other' && !isSubject)
      .map(({ hero, form }) => ({ hero, isSure: form === 'dative' || rest.length === 0 })),
    count: count === undefined ? undefined : numberOf(count),
    isEach: EACH.test(text),
    rest,
  }
}

function partsAround(mention: Mention, others: Hero[], self: Hero[]): Part[] {
  const { sentence, offset, text } = mention
  const before = sentence.slice(Math.max(0, offset - REACH), offset)
  const after = sentence.slice(offset + text.length, offset + text.length + REACH)
  return (before + THING + after)
    .split(BREAK)
    .filter((part) => part.trim())
    .map((part) => partOf(part, others, self))
}

const isOnlyTaker = (part: Part) => part.takers.length > 0 && part.rest.length === 0
const isListed = (part: Part) => !part.gives && part.rest.length <= MOST_WORDS_IN_LIST

function leading<Item>(items: Item[], holds: (item: Item) => boolean): Item[] {
  const end = items.findIndex((item) => !holds(item))
  return end < 0 ? items : items.slice(0, end)
}

/** The part whose verb gives the thing: its own, or the one that opens or closes its list. */
function verbOf(own: Part, earlier: Part[], later: Part[]): Part | undefined {
  if (own.gives) return own
  if (own.rest.length > (own.takers.length > 0 ? 1 : 0)) return undefined
  const [opening, closing] = [earlier, later].map((parts) => parts[leading(parts, isListed).length])
  return opening?.gives ? opening : closing?.gives && closing === later[0] ? closing : undefined
}

/**
 * To whom a named thing is handed, and how many to each. A taker stands in the dative, or after
 * "to", in the thing's own clause or in the list that it is a part of.
 */
export function handingsOf({ heroId }: PlayerMove, mention: Mention, heroes: Hero[]): Handing[] {
  if (isWanted(mention) || NOT_GIVEN.test(mention.before)) return []
  const { others = [], self = [] } = Object.groupBy(heroes, ({ id }) =>
    id === heroId ? 'self' : 'others',
  )
  const parts = partsAround(mention, others, self)
  const index = parts.findIndex(({ hasThing }) => hasThing)
  const [own, earlier, later] = [
    parts[index],
    parts.slice(0, index).reverse(),
    parts.slice(index + 1),
  ]
  if (!own) return []
  const verb = verbOf(own, earlier, later)
  // «Ирме 10 золотых» needs no verb, but «Ирме зелье» may be poured as well as handed.
  if (!verb && !(isOnlyTaker(own) && own.count)) return []
  const isAsked = verb && parts[parts.indexOf(verb) - 1]?.isAddress && verb.takers.length > 0
  if (verb?.isOfOther) return []
  const isPlain = verb
    ? !isAsked && own.rest.length <= MOST_WORDS_IN_LIST
    : parts.every(isOnlyTaker)
  const score = Math.min(sureness(mention), isPlain ? WEIGHTS.text : WEIGHTS.doubt)
  const count = countOf(mention)
  const to = ({ takers }: Part, amount: number | undefined, isSure = true): Handing[] =>
    takers.map((taker) => ({
      taker: taker.hero,
      count: amount,
      score: isSure && taker.isSure ? score : Math.min(score, WEIGHTS.doubt),
    }))

  const [ahead, behind] = [leading(earlier, isOnlyTaker), leading(later, isOnlyTaker)]
  const sharers = [ahead, behind].flatMap((side) => leading(side, (part) => !part.count))
  const next = behind.flatMap((part) => (part.count ? to(part, part.count) : []))
  if (own.takers.length > 0) {
    // Whether each gets that many, or all of them together, only «по» says.
    const isSure = sharers.length === 0 || own.isEach
    return [...[own, ...sharers].flatMap((part) => to(part, count, isSure)), ...next]
  }
  const fellows = own.rest.length > 0 ? [] : [...leading(earlier, isListed), verb ?? own]
  const named =
    fellows.find(({ takers, rest }) => takers.length > 0 || rest.some(mayBeDative)) ??
    (own.rest.length === 0 ? leading(later, isListed).find(isSharedBy(own)) : undefined) ??
    (later[0] === verb ? verb : undefined)
  return named?.takers.length ? to(named, count) : [{ taker: undefined, count, score }, ...next]
}

/** «Торговцу» ends a hero's list, though «верёвку» does too. */
const mayBeDative = (said: string) => /(?:[^к]у|ю|ам|ям)$/.test(said)

/** In «меч и щит Ирме» the taker has them both; in «10 золотых, Ирме 5» not. */
const isSharedBy = (own: Part) => (part: Part) =>
  part.takers.some(({ isSure }) => isSure) && !(own.count && part.count && part.rest.length === 0)

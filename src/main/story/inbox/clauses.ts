import type { Mention } from '@main/engine/intent'
import { fold } from '@wording/base/fold'
import { shortNameOf } from '@wording/base/short-name'
import { COUNT, GIVING, numberOf } from './dealing'
import { Text } from './words'

export interface Hero {
  id: string
  name: string
}

export interface Handing {
  /** None where it goes to somebody who is no hero. */
  taker: Hero | undefined
  /** None where the words give no number. */
  count: number | undefined
  score: number
  /** With no verb, «Ирме зелье» may be poured as well as handed. */
  mayBeUse?: boolean
}

/** A stretch of a sentence between its commas and conjunctions. */
export interface Part {
  text: string
  hasThing: boolean
  gives: boolean
  /** Its verb may mean something else, or tell of what is past. */
  isLoose: boolean
  /** Another hero does the giving. */
  isOfOther: boolean
  /** The other hero whom it names, if it says nothing else. */
  addressee: Hero | undefined
  takers: { hero: Hero; isSure: boolean }[]
  count: number | undefined
  isEach: boolean
  /** What it says beside the verb, the thing, its number and the heroes. */
  rest: string[]
}

export const word = (source: string, flags = '') =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`, `u${flags}`)

const BREAK = /[,;:()]| [—–-] | (?:и|а|но|пока|чтобы|and|but|while|as|so) /gu
const LOOSELY = String.raw`(?:кида|броса|оставля)(?:ю|ет)|(?:(?:от|пере|раз|вы)?да|подари|вручи|отсчита|отсыпа|протяну|верну|одолжи|заплати|кину|броси)ла?|toss(?:es)?|throws?|gave|handed|paid`
const [GIVES, MAY_GIVE] = [word(GIVING), word(LOOSELY)]
const [NUMBER, EACH] = [word(COUNT), word('по|each|apiece')]
const FILLERS = word(
  String.raw`${GIVING}|${LOOSELY}|${COUNT}|[xх×]\d+|шт\p{L}*|я|и|а|еще|тоже|также|по|заодно|потом|затем|все|всю|весь|сво\p{L}{1,2}|мо[ийюе]|\p{L}+(?:ую|ый|ое|ые|ых)|i|ll|and|also|then|to|the|my|all|of|each|apiece|more|pieces?|coins?|монет\p{L}*`,
  'g',
)
const PREPOSITION =
  /(?<!\p{L})(?:к|ко|при|на|о|об|в|у|от|с|со|за|по|для|между|from|with|for|by|at|of|near) $/u
const THING = '\uFFFC'
/** How far a list may go on either side of the thing, in characters. */
const REACH = 200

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
  const plainVerb = words.saying(GIVES)
  const verb = plainVerb ?? words.saying(MAY_GIVE)
  const named = [...others, ...self].flatMap((hero) => {
    const name = shortNameOf(hero.name)
    const [whole, short] = [words.naming(hero.name), words.naming(name)]
    if (!short) return []
    const isSubject =
      verb &&
      short.to <= verb.from &&
      /(?:т|ла?|s|d|gave)$/.test(verb.text) &&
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
    text,
    isLoose: verb !== plainVerb,
    hasThing: text.includes(THING),
    gives: verb !== undefined && !verb.isDenied,
    isOfOther: company.some(({ isSubject }) => isSubject),
    addressee: /[\p{L}\d]/u.test(unnamed)
      ? undefined
      : company.find(({ form }) => form !== 'dative')?.hero,
    takers: company
      .filter(({ form, isSubject }) => form !== 'other' && !isSubject)
      .map(({ hero, form }) => ({ hero, isSure: form === 'dative' || rest.length === 0 })),
    count: count === undefined ? undefined : numberOf(count),
    isEach: EACH.test(text),
    rest,
  }
}

export function partsAround(mention: Mention, others: Hero[], self: Hero[]): Part[] {
  const { sentence, offset, text } = mention
  const before = sentence.slice(Math.max(0, offset - REACH), offset)
  const after = sentence.slice(offset + text.length, offset + text.length + REACH)
  return (before + THING + after)
    .split(BREAK)
    .filter((part) => part.trim())
    .map((part) => partOf(part, others, self))
}

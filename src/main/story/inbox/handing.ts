import { WEIGHTS, type Mention, type PlayerMove } from '@main/engine/intent'
import { partsAround, type Handing, type Hero, type Part } from './clauses'
import { COUNT, countOf, isWanted } from './dealing'
import { heldOut } from './holding-out'
import { sharesOf } from './sharing'
import { sureness } from './weighing'

/** The thing is a price, or is only spoken of. */
const NOT_GIVEN = new RegExp(
  String.raw`(?<!\p{L})(?:за|про|на|о|об|for|about|at)(?: (?:${COUNT}|the|my))? ?$`,
  'u',
)
/** «Староста заплатил нам 30 золотых». */
const TO_US = /^(?:нам|мне|us|me)$/
const MOST_WORDS_IN_LIST = 3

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
  const otherwise = sharesOf(mention, others, self) ?? heldOut(mention, parts)
  if (otherwise) return otherwise
  const verb = verbOf(own, earlier, later)
  // «Ирме 10 золотых» and «факел Ирме» need no verb.
  if (!verb && !isOnlyTaker(own)) return []
  const mayBeUse = !verb && !own.count
  const isAsked = verb && parts[parts.indexOf(verb) - 1]?.addressee && verb.takers.length > 0
  if (verb?.isOfOther || (verb?.isLoose && verb.rest.some((said) => TO_US.test(said)))) return []
  const isPlain = verb
    ? !isAsked && !verb.isLoose && own.rest.length <= MOST_WORDS_IN_LIST
    : !mayBeUse && parts.every(isOnlyTaker)
  const score = Math.min(sureness(mention), isPlain ? WEIGHTS.text : WEIGHTS.doubt)
  const count = countOf(mention)
  const to = ({ takers }: Part, amount: number | undefined, isSure = true): Handing[] =>
    takers.map((taker) => ({
      taker: taker.hero,
      count: amount,
      mayBeUse,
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

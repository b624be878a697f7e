import { WEIGHTS, type Mention } from '@main/engine/intent'
import { shortNameOf } from '@wording/base/short-name'
import { word, type Handing, type Hero } from './clauses'
import { countOf } from './dealing'
import { sureness } from './weighing'
import { Text } from './words'

const DIVIDES = word('(?:раз|по)?дел(?:ю|ит|им)|splits?|divides?|shares?')
const BETWEEN = /(?<!\p{L})(?:между|between|among) (.+)/u
const EVERYONE = word('на всех|поровну|всеми|нами|everyone|evenly|equally|us')
const MYSELF = word('собой|мной|me|myself')

/** «Делю 30 золотых между Ирмой и Браном»: an equal share each. What is left over stays. */
export function sharesOf(mention: Mention, others: Hero[], self: Hero[]): Handing[] | undefined {
  const { sentence, before } = mention
  const [verb, total] = [DIVIDES.exec(before), countOf(mention)]
  if (!verb || !total) return undefined
  if (new Text(sentence).saying(DIVIDES)?.isDenied) return []
  const among = (text: string, heroes: Hero[]) =>
    heroes.find(({ name }) => new Text(text).naming(shortNameOf(name)))
  if (among(before.slice(0, verb.index).split(',').at(-1) ?? '', others)) return []

  const listed = BETWEEN.exec(sentence)?.[1]?.split(/,| и | and /) ?? []
  const named = listed.flatMap((each) => among(each, others) ?? [])
  const takers = named.length > 0 ? [...new Set(named)] : EVERYONE.test(sentence) ? others : []
  if (takers.length === 0) return undefined
  const keeps = named.length === 0 || listed.some((each) => MYSELF.test(each) || among(each, self))
  const shares = takers.length + Number(keeps)
  const count = Math.floor(total / shares)
  // The list may have a stranger in it, or go on to say who gets more.
  const isPlain =
    named.length > 0 &&
    listed.length === shares &&
    count * shares === total &&
    listed.every((each) => each.replace(EVERYONE, '').trim().split(' ').length === 1) &&
    !word('по|each').test(before)
  const score = Math.min(sureness(mention), isPlain ? WEIGHTS.text : WEIGHTS.doubt)
  return count > 0 ? takers.map((taker) => ({ taker, count, score })) : undefined
}

import { WEIGHTS, type Mention } from '@main/engine/intent'
import { word, type Handing, type Part } from './clauses'
import { countOf } from './dealing'
import { sureness } from './weighing'

const HOLDING_OUT = word(
  String.raw`держи|лови|возьми|бери|забирай|вот тебе|^ ?(?:[—–-] )?take|catch|here(?:['’]s| is| are)`,
)
/** The one who is spoken to has the thing already, or is to get it elsewhere. */
const NOT_MINE = word(String.raw`не|у|из|со?|сво\p{L}{1,2}|from|your|don['’]t`)
const PURPOSE = /^(?:за|на|for)$/

/** «Ирма, держи 10 золотых»: the taker is the one who is spoken to. */
export function heldOut(mention: Mention, parts: Part[]): Handing[] | undefined {
  const at = parts.findIndex(({ hasThing }) => hasThing)
  const own = parts[at]
  const verb = [own, parts[at - 1], parts[at - 2]].find(
    (part) => part && HOLDING_OUT.test(part.text),
  )
  if (!own || !verb || own.gives || own.takers.length > 0) return undefined
  if (verb !== own && own.rest.length > 0) return undefined
  const [taker, ...more] = parts.flatMap(({ addressee }) => addressee ?? [])
  if (!taker || NOT_MINE.test(verb.text)) return undefined
  const count = countOf(mention)
  const [next] = own.rest.filter(
    (said) => !HOLDING_OUT.test(said) && !/^(?:вот|тебе|here|s|is|are)$/.test(said),
  )
  // What comes before may say that the words are another's.
  const opens = parts.slice(0, at).every(({ addressee }) => addressee)
  // With no number, «держи верёвку» may only ask for a hand.
  const isPlain =
    opens && verb === own && count && more.length === 0 && (!next || PURPOSE.test(next))
  const score = Math.min(sureness(mention), isPlain ? WEIGHTS.text : WEIGHTS.doubt)
  return [{ taker, count, score }]
}

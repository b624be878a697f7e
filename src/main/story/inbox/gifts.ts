import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { heroes } from '@main/store/schema'
import { shortNameOf } from '@wording/base/short-name'
import { INBOX_PHRASES } from '@wording/story/inbox'
import type { Hero } from './clauses'
import { countDial, countOf } from './dealing'
import { handingsOf } from './handing'
import { isTakenFrom, weightOfTaking } from './taking'
import { turnOf } from './uses'
import { namedAmong } from './weighing'

/** What a game's heroes carry, and how it changes hands. */
interface Belongings {
  heldBy(heroId: string): { id: string; name: string; quantity: number }[]
  order(gift: {
    id: string
    fromId: string
    toId: string
    quantity: number
  }): ReturnType<Guess['order']>
}

interface Gifts {
  /** Whether or not they are done. */
  intents: Intent[]
  /** What is handed over is not used, too. */
  isFree: (mention: Mention) => boolean
}

/** The things that a post hands to other heroes, or takes from them. */
export function giftsOf({ rows }: View, move: PlayerMove, belongings: Belongings): Gifts {
  const say = move.translator.using(INBOX_PHRASES)
  const author = rows.get(heroes, move.heroId)
  const company = rows.list(heroes, { groupId: author.groupId, status: 'active' })
  const namedOf = ({ id }: Hero) => namedAmong(move, belongings.heldBy(id), () => true)
  const given = namedOf(author).flatMap((named) =>
    handingsOf(move, named.mention, company).flatMap(({ taker, ...handing }) =>
      taker ? { ...named, ...handing, giver: author, taker } : [],
    ),
  )
  const taken = company
    .filter(({ id, name }) => id !== author.id && move.words.naming(shortNameOf(name)))
    .flatMap((giver) =>
      namedOf(giver)
        .filter(({ mention }) => isTakenFrom(mention, giver))
        .map(({ mention, things }) => {
          const [count, score] = [countOf(mention), weightOfTaking(mention)]
          return { mention, things, giver, taker: author, count, score, mayBeUse: false }
        }),
    )
  const gifts = [...given, ...taken]
  const intents = gifts.map(({ mention, things, giver, taker, count, score }, index) => {
    const earlier = gifts.slice(0, index).filter((each) => each.things[0] === things[0])
    // A post often tells a deed and then sums it up.
    const isRetold = earlier.some((each) => each.taker === taker && each.score > 0)
    const askedBy = { ...mention, nth: earlier.length }
    const thing = turnOf(`give/${things[0]?.id ?? ''}`, askedBy)
    const guesses = things.map(({ id, name, quantity: held }): Guess => ({
      key: `give/${id}/${taker.id}`,
      title:
        giver === author
          ? say('give', { name, hero: taker.name })
          : say('take', { name, hero: giver.name }),
      score: isRetold ? Math.min(score, WEIGHTS.doubt) : score,
      thing,
      askedBy,
      dial: held > 1 ? countDial(move, mention, held, count) : undefined,
      mentions: [mention],
      order: (quantity) =>
        belongings.order({ id, fromId: giver.id, toId: taker.id, quantity: Math.max(1, quantity) }),
    }))
    return { id: thing, guesses }
  })
  return {
    intents,
    isFree: ({ from }) =>
      !gifts.some(({ mention, mayBeUse }) => mention.from === from && !mayBeUse),
  }
}

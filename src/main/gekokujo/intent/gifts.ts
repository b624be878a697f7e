import type { View } from '@main/engine/context'
import { WEIGHTS, type Guess, type Intent, type PlayerMove } from '@main/engine/intent'
import { countDial } from '@main/story/inbox/dealing'
import { handingsOf } from '@main/story/inbox/handing'
import { turnOf } from '@main/story/inbox/uses'
import { namedAmong } from '@main/story/inbox/weighing'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { heroesWith, loadHero } from '../sheet/heroes'

/** The things that a post hands to other heroes, whether or not that is done. */
export function giftsOf(view: View, move: PlayerMove): Intent[] {
  const say = move.translator.using(INTENT_PHRASES)
  const hero = loadHero(view, move.heroId)
  const company = heroesWith(view, hero.groupId)
  const gifts = namedAmong(move, hero.items, () => true).flatMap((named) =>
    handingsOf(move, named.mention, company).flatMap(({ taker, ...handing }) =>
      taker ? { ...named, ...handing, taker } : [],
    ),
  )
  return gifts.map(({ mention, things, taker, count, score }, index) => {
    const earlier = gifts.slice(0, index).filter((each) => each.things[0] === things[0])
    // A post often tells a deed and then sums it up.
    const isRetold = earlier.some((each) => each.taker === taker && each.score > 0)
    const askedBy = { ...mention, nth: earlier.length }
    const thing = turnOf(`give/${things[0]?.id ?? ''}`, askedBy)
    const guesses = things.map(({ id, name, quantity: held }): Guess => ({
      key: `give/${id}/${taker.id}`,
      title: say('give', { name, hero: taker.name }),
      score: isRetold ? Math.min(score, WEIGHTS.doubt) : score,
      thing,
      askedBy,
      dial: held > 1 ? countDial(move, mention, held, count) : undefined,
      mentions: [mention],
      order: (quantity) => ({
        name: 'item.give',
        input: { id, heroId: taker.id, quantity: Math.max(1, quantity) },
      }),
    }))
    return { id: thing, guesses }
  })
}

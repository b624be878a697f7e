import type { View } from '@main/engine/context'
import type { Guess, Intent, PlayerMove } from '@main/engine/intent'
import { countDial, isDealt } from '@main/story/inbox/dealing'
import { turnOf } from '@main/story/inbox/uses'
import { namedAmong, sureness } from '@main/story/inbox/weighing'
import { notationOf } from '@rules/gekokujo/bonuses'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { loadHero } from '../sheet/heroes'

/** The things that a post spends by the number, such as arrows, whether or not that is done. */
export function spendingsOf(view: View, move: PlayerMove, isInBattle: boolean): Intent[] {
  const say = move.translator.using(INTENT_PHRASES)
  // A potion is drunk, or offered in the battle; a lone sword is not used up.
  const stacks = loadHero(view, move.heroId).items.filter((item) =>
    item.type === 'consumable' ? !isInBattle && !notationOf(item) : item.quantity > 1,
  )
  const named = namedAmong(
    move,
    stacks,
    () => true,
    (mention) => isDealt(mention, 'spend'),
  )
  return named.map(({ mention, things }, index) => {
    const nth = named.slice(0, index).filter((each) => each.things[0] === things[0]).length
    const askedBy = { ...mention, nth }
    const thing = turnOf(`spend/${things[0]?.id ?? ''}`, askedBy)
    const guesses = things.map(({ id, name, quantity: held }): Guess => ({
      key: `spend/${id}`,
      title: say('spend', { name }),
      score: sureness(mention),
      thing,
      askedBy,
      dial: countDial(move, mention, held),
      mentions: [mention],
      order: (quantity) => ({ name: 'item.use', input: { id, quantity } }),
      notes: (count) => [count < held ? say('left', { n: held - count }) : say('lastOne')],
    }))
    return { id: thing, guesses }
  })
}

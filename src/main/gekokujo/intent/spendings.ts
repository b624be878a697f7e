import type { View } from '@main/engine/context'
import type { Guess, Intent, PlayerMove } from '@main/engine/intent'
import { countDial, isDealt } from '@main/story/inbox/dealing'
import { namedAmong, sureness } from '@main/story/inbox/weighing'
import { notationOf } from '@rules/gekokujo/bonuses'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { loadHero } from '../sheet/heroes'

/** The things that a post spends by the number, such as arrows. */
export function spendingsOf(view: View, move: PlayerMove, isInBattle: boolean): Intent[] {
  const say = move.translator.using(INTENT_PHRASES)
  // A potion is drunk, or offered in the battle; a lone sword is not used up.
  const stacks = loadHero(view, move.heroId).items.filter((item) =>
    item.type === 'consumable' ? !isInBattle && !notationOf(item) : item.quantity > 1,
  )
  return namedAmong(
    move,
    stacks,
    () => true,
    (mention) => isDealt(mention, 'spend'),
  )
    .filter(({ things }) => !things.some(({ id }) => move.isDone(id)))
    .map(({ mention, things }) => ({
      id: `spend/${things[0]?.id ?? ''}`,
      guesses: things.map(({ id, name, quantity: held }): Guess => ({
        key: `spend/${id}`,
        title: say('spend', { name }),
        score: sureness(mention),
        thing: id,
        askedBy: mention,
        dial: countDial(move, mention, held),
        mentions: [mention],
        order: (quantity) => ({ name: 'item.use', input: { id, quantity } }),
        notes: (count) => [count < held ? say('left', { n: held - count }) : say('lastOne')],
      })),
    }))
}

import type { View } from '@main/engine/context'
import type { Guess, Intent, PlayerMove } from '@main/engine/intent'
import { countDial, isDealt, recipientsOf } from '@main/story/inbox/dealing'
import { namedAmong, sureness } from '@main/story/inbox/weighing'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { heroesWith, loadHero } from '../sheet/heroes'

/** The things that a post hands to other heroes. */
export function giftsOf(view: View, move: PlayerMove): Intent[] {
  const say = move.translator.using(INTENT_PHRASES)
  const hero = loadHero(view, move.heroId)
  const company = heroesWith(view, hero.groupId)
  return namedAmong(
    move,
    hero.items,
    () => true,
    (mention) => isDealt(mention, 'give'),
  ).flatMap(({ mention, things }) => {
    const guesses = recipientsOf(move, mention, company).flatMap((taker) =>
      things.map(({ id, name, quantity: held }): Guess => ({
        key: `give/${id}/${taker.id}`,
        title: say('give', { name, hero: taker.name }),
        score: sureness(mention),
        // What is handed over is then not proposed to be drunk, too.
        thing: id,
        askedBy: mention,
        dial: held > 1 ? countDial(move, mention, held) : undefined,
        mentions: [mention],
        order: (count) => ({
          name: 'item.give',
          input: { id, heroId: taker.id, quantity: Math.max(1, count) },
        }),
      })),
    )
    const isDone = things.some(({ id }) => move.isDone(id))
    return isDone ? [] : { id: `give/${things[0]?.id ?? ''}`, guesses }
  })
}

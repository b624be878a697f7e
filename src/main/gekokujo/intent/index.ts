import type { View } from '@main/engine/context'
import type { Guess, Intent, Mention, PlayerMove } from '@main/engine/intent'
import { giftsOf } from '@main/story/inbox/gifts'
import { loadHero } from '../sheet/heroes'
import { checksFor, isCheckDie } from './checks'
import { huntsFor, unrolledHunts } from './hunts'
import { Offers } from './offers'
import { spendingsOf } from './spendings'
import { Strikes } from './strikes'

const byHand = (guess: Guess): Guess => ({ ...guess, score: 0 })

/** In an open auto-battle a post pays; anywhere else it strikes, casts or drinks. A d20 may always be a check. */
export function intentsOf(view: View, move: PlayerMove): Intent[] {
  const offers = Offers.in(view, move)
  const scene = offers?.isAnswered ? offers : new Strikes(view, move)
  // The GM may have made the encounter out of this very post, and can still choose an offer.
  const later = scene === offers ? undefined : offers
  const rolled = move.rolls.filter(isCheckDie).map((roll) => {
    const guesses = [...scene.forRoll(roll), ...checksFor(view, move, roll)]
    const hunts = huntsFor(view, move, roll, guesses)
    return {
      id: roll.id,
      guesses: [...guesses, ...hunts, ...(later?.forRoll(roll) ?? []).map(byHand)],
    }
  })
  // What is handed over or counted off is not drunk, too.
  const gifts = giftsOf(view, move, {
    heldBy: (id) => loadHero(view, id).items,
    order: ({ id, toId, quantity }) => ({
      name: 'item.give',
      input: { id, heroId: toId, quantity },
    }),
  })
  const spent = spendingsOf(view, move, scene === offers)
  const isFree = (mention: Mention) =>
    gifts.isFree(mention) &&
    !spent.some(({ guesses }) => guesses.some(({ askedBy }) => askedBy?.from === mention.from))
  const named = [
    ...scene.named(isFree),
    ...(later?.named(isFree) ?? []).map(({ id, guesses }) => ({
      id,
      guesses: guesses.map(byHand),
    })),
  ]
  const merged = [...Map.groupBy(named, ({ id }) => id)].map(([id, same]) => ({
    id,
    guesses: same.flatMap(({ guesses }) => guesses),
  }))
  return [
    ...merged,
    ...[...gifts.intents, ...spent].filter(({ id }) => !move.isDone(id)),
    ...unrolledHunts(view, move),
    ...rolled,
  ]
}

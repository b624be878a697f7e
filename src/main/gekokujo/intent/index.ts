import type { View } from '@main/engine/context'
import type { FreeRoll, Guess, Intent, PlayerMove } from '@main/engine/intent'
import { CHECK_DIE } from '@rules/gekokujo/check'
import { checksFor } from './checks'
import { giftsOf } from './gifts'
import { Offers } from './offers'
import { spendingsOf } from './spendings'
import { Strikes } from './strikes'

const isCheckDie = ({ dice: [die, ...more] }: FreeRoll): boolean =>
  more.length === 0 && (die?.sides ?? CHECK_DIE) === CHECK_DIE && (die?.faces[0] ?? 0) <= CHECK_DIE

const byHand = (guess: Guess): Guess => ({ ...guess, score: 0 })

/** In an open auto-battle a post pays; anywhere else it strikes, casts or drinks. A d20 may always be a check. */
export function intentsOf(view: View, move: PlayerMove): Intent[] {
  const offers = Offers.in(view, move)
  const scene = offers?.isAnswered ? offers : new Strikes(view, move)
  // The GM may have made the encounter out of this very post, and can still choose an offer.
  const later = scene === offers ? undefined : offers
  const rolled = move.rolls.filter(isCheckDie).map((roll) => ({
    id: roll.id,
    guesses: [
      ...scene.forRoll(roll),
      ...checksFor(view, move, roll),
      ...(later?.forRoll(roll) ?? []).map(byHand),
    ],
  }))
  const named = [
    ...scene.named(),
    ...(later?.named() ?? []).map(({ id, guesses }) => ({ id, guesses: guesses.map(byHand) })),
  ]
  const merged = [...Map.groupBy(named, ({ id }) => id)].map(([id, same]) => ({
    id,
    guesses: same.flatMap(({ guesses }) => guesses),
  }))
  return [
    ...merged,
    ...giftsOf(view, move),
    ...spendingsOf(view, move, scene === offers),
    ...rolled,
  ]
}

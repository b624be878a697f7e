import type { View } from '@main/engine/context'
import type { FreeRoll, Intent, PlayerMove } from '@main/engine/intent'
import { CHECK_DIE } from '@rules/gekokujo/check'
import { checksFor } from './checks'
import { giftsOf } from './gifts'
import { Offers } from './offers'
import { Strikes } from './strikes'

const isCheckDie = ({ dice: [die, ...more] }: FreeRoll): boolean =>
  more.length === 0 && (die?.sides ?? CHECK_DIE) === CHECK_DIE && (die?.faces[0] ?? 0) <= CHECK_DIE

/** In an open auto-battle a post pays; anywhere else it strikes, casts or drinks. A d20 may always be a check. */
export function intentsOf(view: View, move: PlayerMove): Intent[] {
  const scene = Offers.in(view, move) ?? new Strikes(view, move)
  const rolled = move.rolls.filter(isCheckDie).map((roll) => ({
    id: roll.id,
    guesses: [...scene.forRoll(roll), ...checksFor(view, move, roll)],
  }))
  return [...scene.named(), ...giftsOf(view, move), ...rolled]
}

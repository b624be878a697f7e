import type { View } from '@main/engine/context'
import type { Intent, PlayerMove } from '@main/engine/intent'
import { giftsOf } from '@main/story/inbox/gifts'
import { personAnywhere } from '../art/targets'
import { goods } from '../goods'
import { artsFor, namedArts } from './arts'
import { attacksFor, unrolledAttacks } from './attacks'
import { isPool } from './dice'
import { trialsFor } from './trials'

/** A pool is an attack, an art or a plain trial. An art that is named may also come with no roll. */
export function intentsOf(view: View, move: PlayerMove): Intent[] {
  const person = personAnywhere(view, move.heroId)
  const rolled = move.rolls.filter(isPool).map((roll) => ({
    id: roll.id,
    guesses: [attacksFor, artsFor, trialsFor].flatMap((read) => read(view, move, person, roll)),
  }))
  const gifts = giftsOf(view, move, {
    heldBy: (id) => goods.heldBy(view, id),
    order: ({ id: partId, fromId: id, toId, quantity }) => ({
      name: 'character.givePart',
      input: { id, partId, toId, quantity },
    }),
  })
  const arts = namedArts(view, move, person, gifts.isFree)
  const isWithArt = arts.some(({ guesses }) => guesses.some(({ score }) => score > 0))
  return [
    ...arts,
    ...gifts.intents.filter(({ id }) => !move.isDone(id)),
    ...(isWithArt ? [] : unrolledAttacks(view, move, person)),
    ...rolled,
  ]
}

import type { View } from '@main/engine/context'
import { effectsOn, ownEffects, type EffectRow } from '@main/play/effect/laying'
import type { Modifier } from '@rules/effect'
import type { Laid } from '@rules/gekokujo/hero'
import { isAtHand, type Item } from '@rules/gekokujo/item'
import type { Target } from '@rules/gekokujo/stats'

function laidOf(row: EffectRow, itemId: string | null): Laid {
  const { id, name, description, damageDice, eachRound, ends, fresh } = row
  // They were checked against the game's targets when it was laid.
  const modifiers = row.modifiers as Modifier<Target>[]
  const figures = { modifiers, damageDice, eachRound }
  return { id, source: 'effect', name, description, ...figures, ends, fresh, itemId }
}

/** What is laid on a hero or a token, on their group, and on the things that they have at hand. */
export const laidOn = (view: View, id: string, items: Item[] = []): Laid[] => [
  ...effectsOn(view, id).map((row) => laidOf(row, null)),
  ...items
    .filter(isAtHand)
    .flatMap((item) => ownEffects(view, item.id).map((row) => laidOf(row, item.id))),
]

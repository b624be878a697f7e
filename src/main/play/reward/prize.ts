import { promisesAny, type Prize, type Reward } from '@api/play/reward'
import type { Context } from '@main/engine/context'
import type { Where } from '@main/store/rows'
import { encounters } from '@main/store/schema'
import { rollReward } from './paying'

/**
 * What an encounter will offer at its end. It is rolled as the encounter opens, so that the GM sees
 * the sums before paying them, and by the encounter's id, so that a retcon finds the same.
 */
export function prizeFor(
  context: Context,
  encounterId: string,
  { name, reward }: { name: string; reward: Reward },
  whose: 'world' | 'own' = 'world',
): Prize | null {
  if (!promisesAny(reward)) return null
  return rollReward(context, reward, name, (key, ...roll) =>
    context.dice[whose](`${encounterId}/reward/${key}`, ...roll),
  )
}

/** A fight that was fled can be opened again, and must not promise what has been paid since. */
export function dropPrizes({ rows }: Context, where: Where<typeof encounters>): void {
  for (const { id, prize } of rows.list(encounters, where))
    if (prize) rows.update(encounters, id, { prize: null })
}

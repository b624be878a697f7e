import { randomBytes, randomInt } from 'node:crypto'
import type { ThrowDie } from '@rules/dice/roll'

/** All that a campaign takes from the world outside it. */
export interface Environment {
  newOrigin(command?: string): string
  realTime(): number
  throwDie: ThrowDie
  /** In a visit to the past, a die that was ever rolled shows the same again. */
  recallsDice?: boolean
}

export const REAL_WORLD: Environment = {
  newOrigin: () => randomBytes(8).toString('hex'),
  realTime: () => Date.now(),
  throwDie: (sides) => randomInt(1, sides + 1),
}

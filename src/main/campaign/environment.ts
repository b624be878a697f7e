import type { ThrowDie } from '@rules/dice/roll'
import { randomBytes, randomInt } from 'node:crypto'

/** All that a campaign takes from the world outside it. */
export interface Environment {
  newOrigin(): string
  realTime(): number
  throwDie: ThrowDie
}

export const REAL_WORLD: Environment = {
  newOrigin: () => randomBytes(8).toString('hex'),
  realTime: () => Date.now(),
  throwDie: (sides) => randomInt(1, sides + 1),
}

import { createHash } from 'node:crypto'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { ThrowDie } from '@rules/dice/roll'

/** The seed is hashed, since neighbouring seeds would begin alike. */
export function seededDice(seed: string): ThrowDie {
  const generator = xoroshiro128plus(createHash('sha256').update(seed).digest().readInt32BE())
  return (sides) => uniformInt(generator, 1, sides)
}

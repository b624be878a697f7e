import { range, sum } from '../arithmetic'
import type { DiceTerm } from '../dice/expression'
import type { Roll } from '../dice/roll'

export const POOL_DIE = 10
export const MAX_POOL = 200

export interface Pool {
  dice: number
  face: number
  explodes: boolean
}

/** In a contest there is no need to raise, so a penalty takes successes away. */
export type Contender = Pool & { penalty: number }

export const diceOf = ({ dice, explodes }: Pool): DiceTerm => ({
  kind: 'dice',
  count: dice,
  sides: POOL_DIE,
  explodes,
})

export const successesIn = ({ dice }: Roll, face: number): number =>
  dice.flatMap(({ faces }) => faces).filter((shown) => shown > face).length

export const scoreOf = (successes: number, penalty: number): number =>
  Math.max(0, successes - penalty)

/** A chain of more tens than this is rarer than a double can tell. */
const LONGEST_CHAIN = 17
const NEGLIGIBLE = 1e-18

function oneDie({ face, explodes }: Pool): number[] {
  const [success, ten] = [(POOL_DIE - face) / POOL_DIE, 1 / POOL_DIE]
  if (!explodes) return [1 - success, success]
  const endsHere = success - ten + ten * (1 - success)
  return [1 - success, ...range(LONGEST_CHAIN).map((tens) => ten ** tens * endsHere)]
}

/** The chance of each number of successes, from none. */
export function spreadOf(pool: Pool): number[] {
  const die = oneDie(pool)
  let spread = [1]
  for (let rolled = 0; rolled < pool.dice; rolled++) {
    const before = spread
    spread = range(before.length + die.length - 1).map((total) =>
      sum(die.map((chance, own) => chance * (before[total - own] ?? 0))),
    )
    spread = spread.slice(0, spread.findLastIndex((chance) => chance > NEGLIGIBLE) + 1)
  }
  return spread
}

export const chanceOf = (spread: number[], need: number): number =>
  Math.min(1, sum(spread.slice(Math.max(0, need))))

/** Gives, for a number of raises, the chances that the first beats the second and that they tie. */
export function contestOf(mine: Contender, theirs: Contender) {
  const [own, other] = [spreadOf(mine), spreadOf(theirs)]
  return (raises: number): { win: number; tie: number } => {
    const odds = { win: 0, tie: 0 }
    for (const [a, ownChance] of own.entries()) {
      for (const [b, otherChance] of other.entries()) {
        const lead = scoreOf(a, mine.penalty) - raises - scoreOf(b, theirs.penalty)
        if (lead >= 0) odds[lead > 0 ? 'win' : 'tie'] += ownChance * otherChance
      }
    }
    return odds
  }
}

/** Where neither side can score, rerolling would never end. */
export const MOST_THROWS = 20

export const winChance = (
  { win, tie }: { win: number; tie: number },
  rerollsTies: boolean,
): number => Math.min(1, sum(range(rerollsTies ? MOST_THROWS : 1).map((ties) => win * tie ** ties)))

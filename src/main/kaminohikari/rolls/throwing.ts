import type { RollPurpose } from '@api/base/dice'
import {
  RAISES_SHOWN,
  type Contest,
  type Handful,
  type Throw,
  type Trial,
} from '@api/kaminohikari/rolls'
import type { Context } from '@main/engine/context'
import { range } from '@rules/arithmetic'
import type { Figure } from '@rules/kaminohikari/character'
import {
  contestOf,
  diceOf,
  MOST_THROWS,
  scoreOf,
  successesIn,
  winChance,
  type Contender,
} from '@rules/kaminohikari/pool'

export const contenderOf = ({ dice, penalty, face, explodes }: Handful): Contender => ({
  dice: dice.value,
  penalty: penalty.value,
  face,
  explodes,
})

/** Whose dice they are, and under which key. */
export interface Thrower {
  key: string
  subject: string
  ofWorld?: boolean | undefined
  purpose?: RollPurpose | undefined
}

export function throwPool(
  { dice }: Context,
  hand: Handful,
  { key, subject, ofWorld, purpose = 'pool' }: Thrower,
): Throw {
  const [pool, reason] = [contenderOf(hand), { purpose, subject }]
  const roll = ofWorld ? dice.world(key, diceOf(pool), reason) : dice.own(key, diceOf(pool), reason)
  return {
    dice: roll.dice.map(({ faces }) => faces),
    face: pool.face,
    successes: successesIn(roll, pool.face),
    penalty: 0,
  }
}

export function makeTrial(context: Context, hand: Handful, need: Figure, thrower: Thrower): Trial {
  const thrown = throwPool(context, hand, thrower)
  const success = thrown.successes >= need.value
  if (!thrower.ofWorld) context.assume(`${thrower.key} success`, success)
  return { thrown, need: need.value, ...(need.terms.length > 1 && { needs: need.terms }), success }
}

export interface Match {
  mine: Handful
  theirs: Handful
  raises: number
  rerollsTies: boolean
}

export function contestChances({ mine, theirs, raises, rerollsTies }: Match): number[] {
  const oddsWith = contestOf(contenderOf(mine), contenderOf(theirs))
  return range(RAISES_SHOWN + 1).map((more) => winChance(oddsWith(raises + more), rerollsTies))
}

export function makeContest(
  context: Context,
  match: Match,
  key: string,
  [who, opponent]: [string, string],
  purposes: RollPurpose[] = [],
): Contest {
  const { mine, theirs, raises, rerollsTies } = match
  const scored = (hand: Handful, thrower: Thrower) => ({
    ...throwPool(context, hand, thrower),
    penalty: hand.penalty.value,
  })
  const canScore = [mine, theirs]
    .map(contenderOf)
    .some(({ dice, explodes, penalty }) => dice > (explodes ? 0 : Math.max(0, penalty)))
  const contest: Contest = { throws: [], raises, outcome: 'tie' }
  const most = rerollsTies && canScore ? MOST_THROWS : 1
  while (contest.outcome === 'tie' && contest.throws.length < most) {
    const again = contest.throws.length > 0 ? `${key}/${contest.throws.length + 1}` : key
    const own = scored(mine, { key: again, subject: who, purpose: purposes[0] })
    const other = scored(theirs, {
      key: `${again}/against`,
      subject: opponent,
      purpose: purposes[1],
    })
    const lead =
      scoreOf(own.successes, own.penalty) - raises - scoreOf(other.successes, other.penalty)
    contest.throws.push([own, other])
    contest.outcome = lead > 0 ? 'win' : lead < 0 ? 'loss' : 'tie'
  }
  context.assume(`${key} outcome`, contest.outcome)
  return contest
}

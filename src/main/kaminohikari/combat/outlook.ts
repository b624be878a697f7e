import type { Attack, AttackOdds, CarriedOutlook } from '@api/kaminohikari/combat'
import type { PoolOdds } from '@api/kaminohikari/rolls'
import type { View } from '@main/engine/context'
import { sum } from '@rules/arithmetic'
import { boundsOf } from '@rules/dice/bounds'
import { oddsOf } from '@rules/dice/odds'
import { bandOf, type Band } from '@rules/kaminohikari/wounds'
import { damageRollOf } from '../effect/damage'
import { contestChances } from '../rolls/throwing'
import { planAction, planCarried } from './acting'
import type { Duel } from './duel'
import { answerOf, engage, type Engagement } from './engagement'
import { obstacleTo, type Fighter } from './fighters'

/** Beyond this the bands are not worked out. */
const MOST_DAMAGE = 1000

function bandsOf({ damage, target }: Engagement): AttackOdds['bands'] {
  const dice = damage && damageRollOf(damage)
  if (!dice || boundsOf(dice).some((bound) => Math.abs(bound) > MOST_DAMAGE)) return null
  const { outcomes } = oddsOf(dice)
  const share = (band: Band) =>
    sum(
      outcomes
        .filter(({ total }) => bandOf(total, target.stats.threshold.value) === band)
        .map(({ chance }) => chance),
    )
  return {
    negligible: share('negligible'),
    ordinary: share('ordinary'),
    serious: share('serious'),
    dying: share('dying'),
  }
}

const duelOdds = ({ match }: Duel): PoolOdds => ({
  mine: match.mine,
  theirs: match.theirs,
  need: null,
  chances: contestChances(match),
})

function oddsNow(view: View, attacker: Fighter, attack: Attack) {
  const engaged = engage(view, attacker, attack)
  const { target, match, damage, cost, tooFar, basis, manner, defence } = engaged
  const answer = attack.counter ? null : answerOf(view, target, attacker)
  return {
    ...duelOdds(engaged),
    ...{ raises: match.raises, cost, tooFar, damage, basis, manner, defence },
    bands: bandsOf(engaged),
    answer: answer && answer !== 'offered' ? duelOdds(engage(view, target, answer)) : null,
  }
}

export function attackOdds(view: View, attacker: Fighter, attack: Attack): AttackOdds {
  const obstacle = obstacleTo(() => planAction(view, attacker, attack))
  const carries = !obstacle && planAction(view, attacker, attack).owed > 0
  const defenceFocused = attack.defenceFocused && !carries
  return { ...oddsNow(view, attacker, { ...attack, defenceFocused }), obstacle, carries }
}

export function carriedOutlook(
  view: View,
  actor: Fighter,
  defenceFocused: boolean,
): CarriedOutlook | null {
  const { pending } = actor.turn
  if (!pending) return null
  const obstacle = obstacleTo(() => planCarried(view, actor))
  if (obstacleTo(() => planCarried(view, actor, true)))
    return { owed: pending.owed, obstacle, canOverrule: false, odds: null }
  const [{ action }, { paid, owed }] = [pending, planCarried(view, actor, true)]
  const outlook = { owed: paid + owed, obstacle, canOverrule: obstacle !== null }
  if (action.kind !== 'attack') return { ...outlook, odds: null }
  const carries = owed > 0
  const odds = oddsNow(view, actor, { ...action, defenceFocused: defenceFocused && !carries })
  return { ...outlook, odds: { ...odds, obstacle: null, carries } }
}

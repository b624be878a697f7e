import { refuse } from '@api/base/errors'
import type { combatApi, FighterView } from '@api/kaminohikari/combat'
import type { Handlers } from '@main/engine/context'
import { openFight } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { COSTS, stancesOpenTo } from '@rules/kaminohikari/turns'
import { recordOf, viewPerson } from '../sheet/people'
import { act, breakOff, payAtOnce, resume, stepsOf } from './actions'
import { attackOdds } from './engagement'
import {
  canAct,
  canGuard,
  fighterOf,
  fightersIn,
  pointsLeft,
  saveTurn,
  subjectFighter,
  type Fighter,
} from './fighters'
import { beginRound, duesOf, settle } from './rounds'

function viewFighter(fighter: Fighter): FighterView {
  const { turn, stats, state } = fighter
  return {
    ...viewPerson(fighter),
    ...turn,
    order:
      turn.initiative === null
        ? null
        : turn.initiative + (turn.focus === 'none' ? 0 : stats.metal.value),
    pointsLeft: canAct(fighter) ? pointsLeft(fighter) : 0,
    stances: stancesOpenTo(state),
  }
}

export const combatHandlers: Handlers<typeof combatApi> = {
  'clash.get'(view, { fightId }) {
    const all = fightersIn(view, fightId)
    const fighters = all
      .map(viewFighter)
      .sort((a, b) => (b.order ?? -1) - (a.order ?? -1) || b.precedence - a.precedence)
    return { round: view.rows.get(fights, fightId).round, fighters, due: all.flatMap(duesOf) }
  },
  'clash.reach': (view, { id }) => stepsOf(view, fighterOf(view, id)),
  'clash.odds': (view, { id, action }) => attackOdds(view, fighterOf(view, id), action),

  'clash.next': (context, { fightId }) => beginRound(context, fightId),
  'clash.settle': (context, { id, dueId }) => settle(context, subjectFighter(context, id), dueId),
  'clash.act': (context, { id, action }) => act(context, subjectFighter(context, id), action),
  'clash.resume': (context, { id }) => resume(context, subjectFighter(context, id)),
  'clash.breakOff': (context, { id, overrule }) =>
    breakOff(context, subjectFighter(context, id), overrule),

  'clash.setStance'(context, { id, stance }) {
    const fighter = subjectFighter(context, id)
    const { name, turn, state, token } = fighter
    if (stance === turn.stance) return
    if (!stancesOpenTo(state).includes(stance)) refuse('stanceClosed', { name })
    if (turn.spent > 0 || openFight(context, token.fightId).round === 0)
      refuse('stanceTooLate', { name })
    payAtOnce(context, fighter, COSTS.stance)
    saveTurn(context, id, {
      stance,
      changedStance: true,
      concentrating: stance === 'concentration',
    })
    recordOf(context, { kind: 'stance', who: name, stance }, [fighter])
  },

  'clash.guard'(context, { id, wardId }) {
    const [guardian, ward] = [
      subjectFighter(context, id),
      wardId ? fighterOf(context, wardId) : null,
    ]
    const { name, token } = guardian
    if (
      ward &&
      (ward.id === id || ward.token.fightId !== token.fightId || !canGuard(context, guardian, ward))
    )
      refuse('cannotGuard', { name })
    saveTurn(context, id, { wardId })
    recordOf(context, { kind: 'guarding', who: name, ward: ward?.name ?? null }, [
      guardian,
      ward ?? guardian,
    ])
  },

  'clash.adjust'(context, { id, changes: { pointsLeft: left, ...changes } }) {
    const { stats } = subjectFighter(context, id)
    saveTurn(context, id, {
      ...(changes.stance && { concentrating: changes.stance === 'concentration' }),
      ...changes,
      ...(left !== undefined && { spent: stats.speed.value - left }),
    })
  },
}

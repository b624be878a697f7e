import { refuse } from '@api/base/errors'
import type { clashApi, ClasherView } from '@api/kaminohikari/combat'
import type { Handlers } from '@main/engine/context'
import { openFight } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { COSTS, stancesOpenTo } from '@rules/kaminohikari/turns'
import { recordOf, viewPerson } from '../sheet/people'
import { act, breakOff, payAtOnce, resume, stepsOf } from './actions'
import {
  canAct,
  canGuard,
  clasherOf,
  clashersIn,
  pointsLeft,
  saveTurn,
  subjectClasher,
  type Clasher,
} from './clashers'
import { attackOdds } from './engagement'
import { beginRound, duesOf, settle } from './rounds'

function viewClasher(clasher: Clasher): ClasherView {
  const { turn, stats, state } = clasher
  return {
    ...viewPerson(clasher),
    ...turn,
    order:
      turn.initiative === null
        ? null
        : turn.initiative + (turn.focus === 'none' ? 0 : stats.metal.value),
    pointsLeft: canAct(clasher) ? pointsLeft(clasher) : 0,
    stances: stancesOpenTo(state),
  }
}

export const clashHandlers: Handlers<typeof clashApi> = {
  'clash.get'(view, { fightId }) {
    const all = clashersIn(view, fightId)
    const fighters = all
      .map(viewClasher)
      .sort((a, b) => (b.order ?? -1) - (a.order ?? -1) || b.precedence - a.precedence)
    return { round: view.rows.get(fights, fightId).round, fighters, due: all.flatMap(duesOf) }
  },
  'clash.reach': (view, { id }) => stepsOf(view, clasherOf(view, id)),
  'clash.odds': (view, { id, action }) => attackOdds(view, clasherOf(view, id), action),

  'clash.next': (context, { fightId }) => beginRound(context, fightId),
  'clash.settle': (context, { id, dueId }) => settle(context, subjectClasher(context, id), dueId),
  'clash.act': (context, { id, action }) => act(context, subjectClasher(context, id), action),
  'clash.resume': (context, { id }) => resume(context, subjectClasher(context, id)),
  'clash.breakOff': (context, { id, overrule }) =>
    breakOff(context, subjectClasher(context, id), overrule),

  'clash.setStance'(context, { id, stance }) {
    const clasher = subjectClasher(context, id)
    const { name, turn, state, token } = clasher
    if (stance === turn.stance) return
    if (!stancesOpenTo(state).includes(stance)) refuse('stanceClosed', { name })
    if (turn.spent > 0 || openFight(context, token.fightId).round === 0)
      refuse('stanceTooLate', { name })
    payAtOnce(context, clasher, COSTS.stance)
    saveTurn(context, id, {
      stance,
      changedStance: true,
      concentrating: stance === 'concentration',
    })
    recordOf(context, { kind: 'stance', who: name, stance }, [clasher])
  },

  'clash.guard'(context, { id, wardId }) {
    const [guardian, ward] = [
      subjectClasher(context, id),
      wardId ? clasherOf(context, wardId) : null,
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
    const { stats } = subjectClasher(context, id)
    saveTurn(context, id, {
      ...(changes.stance && { concentrating: changes.stance === 'concentration' }),
      ...changes,
      ...(left !== undefined && { spent: stats.speed.value - left }),
    })
  },
}

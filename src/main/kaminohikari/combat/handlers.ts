import { refuse } from '@api/base/errors'
import type { combatApi, FighterView } from '@api/kaminohikari/combat'
import type { Handlers, View } from '@main/engine/context'
import { openFight } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { FIST, partsOf } from '@rules/kaminohikari/character'
import { has } from '@rules/kaminohikari/conditions'
import { COSTS, stanceAllows, stancesOpenTo } from '@rules/kaminohikari/turns'
import { recordOf, viewPerson } from '../sheet/people'
import { act, planCarried, resume } from './acting'
import { dropCarried } from './carrying'
import { defenceOf } from './duel'
import {
  canAct,
  canGuard,
  fighterOf,
  fightersIn,
  obstacleTo,
  pointsLeft,
  saveTurn,
  subjectFighter,
  type Fighter,
} from './fighters'
import { styleOf, weaponsAtHand, weaponsOf } from './habits'
import { rulesFor } from './kinds'
import { stepsOf } from './moving'
import { attackOdds, carriedOutlook } from './outlook'
import { beginRound, duesOf, settle } from './rounds'
import { paySpeed } from './speed'
import { loosenTies, wardOf } from './ties'

function viewFighter(view: View, fighter: Fighter, all: Fighter[]): FighterView {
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
    defence: defenceOf(view, fighter, all).dice,
    wardId: wardOf(view, fighter, all)?.id ?? null,
    weaponId: (weaponsAtHand(fighter)[0] ?? FIST).id,
    styleId: styleOf(fighter)?.id ?? null,
    height: turn.height ?? 0,
  }
}

export const combatHandlers: Handlers<typeof combatApi> = {
  'clash.get'(view, { fightId }) {
    const all = fightersIn(view, fightId)
    const fighters = all
      .map((each) => viewFighter(view, each, all))
      .sort((a, b) => (b.order ?? -1) - (a.order ?? -1) || b.precedence - a.precedence)
    const due = all.flatMap((each) => duesOf(view, each))
    return { round: view.rows.get(fights, fightId).round, fighters, due }
  },
  'clash.reach': (view, { id }) => stepsOf(view, fighterOf(view, id)),
  'clash.odds': (view, { id, action }) => attackOdds(view, fighterOf(view, id), action),
  'clash.carried': (view, { id, defenceFocused }) =>
    carriedOutlook(view, fighterOf(view, id), defenceFocused),

  'clash.next': (context, { fightId }) => beginRound(context, fightId),
  'clash.settle': (context, { id, dueId }) => settle(context, subjectFighter(context, id), dueId),
  'clash.act': (context, { id, action }) => act(context, subjectFighter(context, id), action),
  'clash.resume': (context, { id, ...how }) => resume(context, subjectFighter(context, id), how),
  'clash.breakOff'(context, { id, overrule }) {
    const actor = subjectFighter(context, id)
    const { breakable } = actor.turn.pending ?? refuse('notFound')
    if (!breakable && !overrule && !obstacleTo(() => planCarried(context, actor)))
      refuse('unbreakable', { name: actor.name })
    dropCarried(context, actor)
  },

  'clash.setStance'(context, { id, stance }) {
    const fighter = subjectFighter(context, id)
    const { name, turn, state, token } = fighter
    if (stance === turn.stance) return
    if (has(state, 'entangled')) refuse('entangled', { name })
    if (!stancesOpenTo(state).includes(stance)) refuse('stanceClosed', { name })
    if (turn.spent > 0 || openFight(context, token.fightId).round === 0)
      refuse('stanceTooLate', { name })
    const carried = turn.pending?.action
    if (carried && !stanceAllows(stance, rulesFor(carried).sort(carried, fighter)))
      refuse(turn.pending?.breakable ? 'actionPending' : 'unbreakable', { name })
    paySpeed(context, fighter, COSTS.stance)
    saveTurn(context, id, {
      stance,
      changedStance: true,
      concentrating: stance === 'concentration',
    })
    recordOf(context, { kind: 'stance', who: name, stance }, [fighter])
    loosenTies(context, token.fightId)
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

  'clash.choose'(context, { id, changes }) {
    const fighter = subjectFighter(context, id)
    const own = [...weaponsOf(fighter), ...partsOf(fighter.build, 'style')]
    for (const partId of Object.values(changes))
      if (partId && !own.some((part) => part.id === partId)) refuse('notFound', { id: partId })
    saveTurn(context, id, changes)
  },

  'clash.adjust'(context, { id, changes: { pointsLeft: left, ...changes } }) {
    const { stats } = subjectFighter(context, id)
    saveTurn(context, id, {
      ...(changes.stance && { concentrating: changes.stance === 'concentration' }),
      ...changes,
      ...(left !== undefined && { spent: stats.speed.value - left, sitsOut: false }),
    })
  },
}

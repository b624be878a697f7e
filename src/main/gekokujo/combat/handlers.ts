import { refuse } from '@api/base/errors'
import type { FighterView, combatApi } from '@api/gekokujo/combat'
import type { Handlers, View } from '@main/engine/context'
import { openFight, recordFight, walk } from '@main/play/fight/fights'
import { stepsFrom } from '@main/play/fight/ground'
import { effects, fights } from '@main/store/schema'
import { UNSKILLED } from '@rules/gekokujo/fighter'
import { isAtHand, marksOf } from '@rules/gekokujo/item'
import { actionsLeft, actionsOf, actionsToMove, phaseOf, PHASES } from '@rules/gekokujo/turns'
import { sameHex } from '@rules/hex/grid'
import { requireReadable } from '../foe/stat-block'
import { Aim } from './aim'
import { adoptOlderEffects, hurtOrHeal, layQuietly, liveEffectsOf, recordEffect } from './effects'
import { oddsOfStrike } from './expectation'
import {
  actorOf,
  actorsIn,
  agentOf,
  isStanding,
  saveTurn,
  spendActions,
  subjectActor,
  roundStateOf,
  type Actor,
} from './fighters'
import { stealthSkills } from './guesses'
import { repertoireOf, setMove } from './means'
import { nextPhase } from './rounds'
import { hide, hidingOdds, makeNoise, setStealth } from './stealth'
import { strike } from './strike'

function viewFighter(view: View, actor: Actor): FighterView {
  const { id, fightId, side, level, stats, hp, load, hero, turn } = actor
  return {
    ...turn,
    id,
    level,
    stats,
    hp,
    load,
    hidesWith: hero ? stealthSkills(hero) : UNSKILLED,
    effects: liveEffectsOf(view, actor),
    olderEffectIds: turn.effects.map((effect) => effect.id),
    phase: phaseOf(side === 'enemy', turn, roundStateOf(view, fightId)),
    actions: actionsOf(actor),
    actionsLeft: isStanding(actor) ? actionsLeft(actor) : 0,
    fatigue: hero?.state.fatigue.level ?? 'fresh',
    items:
      hero?.items.filter(isAtHand).map((item) => ({
        id: item.id,
        name: item.name,
        isLight: typeof item.mass === 'string',
        marks: marksOf(item),
      })) ?? [],
    ...repertoireOf(view, actor),
  }
}

const byPrecedence = (a: FighterView, b: FighterView): number =>
  PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) ||
  Number(b.extra) - Number(a.extra) ||
  b.stats.initiative.value - a.stats.initiative.value

function stepsOf(view: View, actor: Actor) {
  const canWalk = isStanding(actor) && actor.load !== 'double'
  const budget = canWalk ? actionsLeft(actor) * actor.stats.initiative.value : 0
  const standing = actorsIn(view, actor.fightId).filter(isStanding)
  return stepsFrom(view, view.rows.get(fights, actor.fightId), actor, { budget, standing })
}

export const combatHandlers: Handlers<typeof combatApi> = {
  'tactics.get': (view, { fightId }) => ({
    ...roundStateOf(view, fightId),
    round: view.rows.get(fights, fightId).round,
    fighters: actorsIn(view, fightId)
      .map((actor) => viewFighter(view, actor))
      .sort(byPrecedence),
  }),
  'tactics.reach'(view, { id }) {
    const actor = actorOf(view, id)
    const { value: pace } = actor.stats.initiative
    return stepsOf(view, actor).map(({ hex, cost }) => ({ hex, cost: actionsToMove(cost, pace) }))
  },
  'tactics.odds': (view, input) => oddsOfStrike(new Aim(view, input)),
  'tactics.hidingOdds': hidingOdds,

  'hero.means': (view, { id }) => repertoireOf(view, agentOf(view, id)),
  'hero.setMove': setMove,

  'tactics.next': (context, { fightId }) => nextPhase(context, fightId),
  'tactics.setAmbush'(context, { fightId, ambush }) {
    const roundState = openFight(context, fightId).tide
    context.rows.update(fights, fightId, { tide: { ...roundState, ambush } })
  },

  'tactics.move'(context, { id, to }) {
    const actor = subjectActor(context, id)
    if (actor.load === 'double') refuse('tooLaden', { name: actor.name })
    const { cost } =
      stepsOf(context, actor).find(({ hex }) => sameHex(hex, to)) ??
      refuse('outOfReach', { name: actor.name })
    spendActions(context, actor, actionsToMove(cost, actor.stats.initiative.value))
    walk(context, actor, to, cost)
  },
  'tactics.strike': strike,
  'tactics.act'(context, { id, text, free }) {
    const actor = subjectActor(context, id)
    spendActions(context, actor, free ? 0 : 1)
    recordFight(context, actor.fightId, { kind: 'acted', who: actor.name, text }, [actor])
  },
  'tactics.hide': hide,
  'tactics.noise': makeNoise,

  'tactics.adjust'(context, { id, changes: { boss, actionsLeft: left, stealth } }) {
    const actor = subjectActor(context, id)
    if (boss !== undefined) saveTurn(context, id, { boss })
    if (left !== undefined) saveTurn(context, id, { spent: actionsOf(actor).value - left })
    if (stealth === undefined || stealth === actor.turn.stealth) return
    const entry = { kind: 'stealth', who: actor.name, total: stealth } as const
    recordFight(context, actor.fightId, entry, [setStealth(context, actor, stealth)])
  },
  'tactics.changeHp'(context, { id, by, reason }) {
    const actor = subjectActor(context, id)
    if (by !== 0) hurtOrHeal(context, actor, by, reason)
  },
  'tactics.addEffect'(context, { id, effect }) {
    const actor = subjectActor(context, id)
    requireReadable({ dice: '', effect })
    layQuietly(context, actor, effect)
    recordEffect(context, actor, effect, false)
  },
  'tactics.removeEffect'(context, { id, effectId }) {
    const actor = subjectActor(context, id)
    const effect =
      liveEffectsOf(context, actor).find((each) => each.id === effectId) ??
      refuse('notFound', { id: effectId })
    adoptOlderEffects(context, actor.fightId)
    context.rows.remove(effects, context.rows.get(effects, effectId).id)
    recordEffect(context, actor, effect, true)
  },
}

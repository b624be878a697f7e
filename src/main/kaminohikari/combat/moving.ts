import { refuse } from '@api/base/errors'
import type { Context, View } from '@main/engine/context'
import { walk } from '@main/play/fight/fights'
import { routeFrom, stepsFrom } from '@main/play/fight/ground'
import { fights } from '@main/store/schema'
import type { Hex } from '@rules/hex/grid'
import type { Step } from '@rules/hex/reach'
import { routine } from '@rules/kaminohikari/attempt'
import { isBlind } from '@rules/kaminohikari/character'
import { LAME_PACE } from '@rules/kaminohikari/consequences'
import { GROPING_NEED, sightBetween } from '@rules/kaminohikari/sight'
import type { Progress } from '@rules/kaminohikari/turns'
import { isImpaired } from '@rules/kaminohikari/wounds'
import { routineTrial } from '../rolls/routines'
import type { Landing, RulesOf } from './action-rules'
import { fightersIn, obstacleTo, pointsLeft, veilsIn, type Fighter } from './fighters'
import { requireAllowed } from './speed'

function groundFor(view: View, walker: Fighter) {
  const { token, state } = walker
  const pace = isImpaired(state, 'lame') ? LAME_PACE : 1
  const over = veilsIn(view, token.fightId)
  return {
    fight: view.rows.get(fights, token.fightId),
    standing: fightersIn(view, token.fightId).flatMap((each) =>
      each.token.fate || each.state.dying ? [] : each.token,
    ),
    pace,
    paced: <Each extends Step>(step: Each) => ({ ...step, cost: step.cost * pace }),
    isBlindAt: (hex: Hex) => isBlind(walker) || sightBetween([], over(hex)) === 'none',
  }
}

/** A move may run into the next round, and no further. */
const budgetOf = (walker: Fighter): number =>
  pointsLeft(walker) === 0 ? 0 : pointsLeft(walker) + walker.stats.speed.value

export function stepsOf(view: View, walker: Fighter): Step[] {
  if (walker.turn.pending || obstacleTo(() => requireAllowed(walker, 'move'))) return []
  const { fight, standing, pace, paced } = groundFor(view, walker)
  const budget = budgetOf(walker) / pace
  return stepsFrom(view, fight, walker.token, { budget, standing }).map(paced)
}

function routeOf(view: View, walker: Fighter, to: Hex) {
  const { fight, standing, paced, isBlindAt } = groundFor(view, walker)
  const going = { to, standing, budget: Number.MAX_SAFE_INTEGER, shun: isBlindAt }
  return { route: routeFrom(view, fight, walker.token, going).map(paced), isBlindAt }
}

/** Walks as far as the points go. One who fails the roll for moving blind stops where sight does. */
function walkOn(
  context: Context,
  walker: Fighter,
  to: Hex,
  paid: number,
  { keys, progress }: Landing,
): Progress | null {
  const { route, isBlindAt } = routeOf(context, walker, to)
  const points = paid + (progress?.credit ?? 0)
  const leg = route.filter(({ cost }) => cost <= points)
  const lastSeen = [walker.token, ...leg].findIndex(({ hex }) => isBlindAt(hex)) - 1
  const gropes = leg.length > 0 && lastSeen >= -1 && !progress?.groped
  const fails =
    gropes &&
    !routineTrial(context, walker, {
      key: `${keys}roll`,
      attempt: routine(walker, 'water', 'acrobatics'),
      need: GROPING_NEED,
      purpose: 'groping',
    })
  const last = leg
    .slice(0, fails ? Math.max(0, lastSeen) : undefined)
    .findLast(({ isFree }) => isFree)
  if (last) walk(context, walker.token, last.hex, leg.indexOf(last) + 1)
  const groped = gropes || (progress?.groped ?? false)
  return fails ? null : { credit: points - (last?.cost ?? 0), groped }
}

export const move: RulesOf<'move'> = {
  sort: () => 'move',
  price(view, actor, action) {
    const { name, turn } = actor
    const cost = routeOf(view, actor, action.to).route.at(-1)?.cost
    if (turn.pending?.action === action)
      return { cost: cost ?? refuse('wayBlocked', { name }), breakable: true }
    if (cost === undefined || cost > budgetOf(actor)) refuse('outOfReach', { name })
    return { cost, breakable: true }
  },
  advance: (context, actor, { to }, paid, landing) => walkOn(context, actor, to, paid, landing),
  perform: (context, actor, { to }, landing) => void walkOn(context, actor, to, Infinity, landing),
}

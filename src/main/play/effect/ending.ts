import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { effects, fights } from '@main/store/schema'
import { afterMinutes, afterRounds, lapseOf, type End } from '@rules/effect'
import { holderOf } from '../group/groups'
import { findBearer } from './bearers'
import { liftEffect, ownEffects, type EffectRow } from './laying'

function settle(context: Context, effect: EffectRow, ends: End | null, tokenId?: string): Stop[] {
  if (ends) {
    if (ends !== effect.ends) context.rows.update(effects, effect.id, { ends })
    return []
  }
  const aftermath = context.game.effects.beforeEnd?.(context, effect)
  liftEffect(context, effect, tokenId)
  return aftermath?.() ?? []
}

/** A round of a fight has ended for these tokens. A group's effect is aged by the group's id. */
export function ageEffects(context: Context, ids: string[]): void {
  for (const id of ids) {
    for (const effect of ownEffects(context, findBearer(context, id)?.id ?? id)) {
      if (effect.fresh) context.rows.update(effects, effect.id, { fresh: false })
      else settle(context, effect, afterRounds(effect.ends, 1), id)
    }
  }
}

/** Others may march on while a fight stays open, but its rounds are counted on the board. */
function isOnBoard(view: View, { bearerId }: EffectRow): boolean {
  const groupId = findBearer(view, bearerId)?.groupId
  const encounterId = groupId && holderOf(view, groupId)
  return Boolean(encounterId && view.rows.find(fights, encounterId))
}

const runningWithClock = (view: View): EffectRow[] =>
  view.rows
    .list(effects, { fightId: null })
    .filter((effect) => effect.ends.kind !== 'rounds' || !isOnBoard(view, effect))

export const effectLapses = (view: View): number[] =>
  runningWithClock(view).flatMap(({ ends }) => lapseOf(ends, nowOf(view)) ?? [])

/** The minutes until an effect ends on a group, on one of its heroes or on their things. */
export function untilLapseIn(view: View, groupId: string): number {
  const now = nowOf(view)
  const lapses = runningWithClock(view)
    .filter(({ bearerId }) => findBearer(view, bearerId)?.groupId === groupId)
    .flatMap(({ ends }) => lapseOf(ends, now) ?? [])
  return Math.max(0, Math.min(...lapses) - now)
}

/** Is called once the clock has moved on by `minutes`. */
export function passEffects(context: Context, minutes: number): Stop[] {
  return runningWithClock(context).flatMap((effect) => {
    const ends = afterMinutes(effect.ends, minutes, nowOf(context))
    return minutes > 0 || !ends ? settle(context, effect, ends) : []
  })
}

/** Ends what lasted until the rest of a group, its heroes and their things. */
export function endEffectsAtRest(context: Context, groupId: string): void {
  for (const effect of context.rows.list(effects, { fightId: null })) {
    const hasRested = () => findBearer(context, effect.bearerId)?.groupId === groupId
    if (effect.ends.kind === 'rest' && hasRested()) liftEffect(context, effect)
  }
}

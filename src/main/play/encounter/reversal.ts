import type { HeroStatus } from '@api/play/roster'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { effects, groups, heroes, takings } from '@main/store/schema'
import { afterMinutes, isLike } from '@rules/effect'
import { givenBack, withoutGains } from '@rules/stakes'
import { findBearer } from '../effect/bearers'
import { ownEffects, type EffectRow } from '../effect/laying'
import { returnHeads } from '../group/heads'
import { setStatus } from '../roster/handlers'
import { chargeTo, stakesOf } from './till'

type Taking = Row<typeof takings>

/**
 * Gives back what an encounter took and is still owed. That is noted as its doing in turn, so that
 * when a cancelled encounter is opened again, the same reversal takes it once more.
 */
export function reverseTakings(context: Context, encounterId: string): void {
  const { rows } = context
  const all = rows.list(takings, { encounterId })
  for (const { id } of all) rows.remove(takings, id)
  chargeTo(context, encounterId)
  // An effect comes back only once the one that took its place is gone.
  const bringsBack = ({ taken }: Taking) => Number(taken.marks.effect?.before !== undefined)
  for (const taking of all.toSorted((a, b) => bringsBack(a) - bringsBack(b)))
    reverse(context, taking)
}

function reverse(context: Context, taking: Taking): void {
  const { encounterId, holderTable, holderId: id, taken, at } = taking
  const { rows, game } = context
  const owed = hasRestedSince(context, id, at) ? withoutGains(taken) : taken
  const stakes = givenBack(stakesOf(context, holderTable, id), owed)
  if (holderTable === 'effects') {
    if (rows.find(effects, id)) rows.remove(effects, id)
    if (stakes.marks.effect) bringBack(context, stakes.marks.effect as EffectRow, at)
  } else if (holderTable === 'groups') {
    const group = rows.find(groups, id)
    if (group)
      returnHeads(context, id, (stakes.stocks.headcount ?? 0) - group.headcount, encounterId)
  } else if (game.stakes.of(context, id)) {
    game.stakes.put(context, id, stakes)
    if (owed.marks.status && rows.find(heroes, id))
      setStatus(context, id, stakes.marks.status as HeroStatus)
  }
}

function hasRestedSince(view: View, bearerId: string, at: number): boolean {
  const group = view.rows.find(groups, findBearer(view, bearerId)?.groupId ?? '')
  return (group?.lastRestBegan ?? -Infinity) >= at && !group?.camp
}

/** Unless it would have ended by now. */
function bringBack(context: Context, effect: EffectRow, at: number): void {
  const [{ bearerId }, now] = [effect, nowOf(context)]
  const ends = afterMinutes(effect.ends, Math.max(0, now - at), now)
  if (!ends || !findBearer(context, bearerId)) return
  if (ends.kind === 'rest' && hasRestedSince(context, bearerId, at)) return
  if (ownEffects(context, bearerId).some((other) => isLike(other, effect))) return
  context.rows.insert(effects, { ...effect, ends })
}

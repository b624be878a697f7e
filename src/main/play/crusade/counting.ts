import type { Count } from '@api/play/crusade'
import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { dawnCounts, groups, holdings } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { eachDawn } from '../clock/rhythm'

function countNow(view: View): Count {
  const ours = view.rows.list(groups).filter(isFriendly)
  const stores = [...ours, ...view.rows.list(holdings, { owner: 'ours' })]
  return {
    at: nowOf(view),
    heads: sum(ours.map(({ kind, headcount }) => (kind === 'squad' ? headcount : 0))),
    rations: sum(stores.map(({ rations }) => rations)),
    coins: sum(ours.map(({ treasury }) => treasury)),
  }
}

function takeCount(context: Context): [] {
  const count = countNow(context)
  const id = `dawn/${count.at}`
  // The GM may have set the clock back.
  if (context.rows.find(dawnCounts, id)) context.rows.update(dawnCounts, id, count)
  else context.rows.insert(dawnCounts, { id, ...count })
  return []
}

export const DAWN_COUNT = eachDawn(
  takeCount,
  (view, mode) => mode === 'play' && rulesOf(view).dawnCount,
)

export function countsOver(view: View, days: number): Count[] {
  const present = countNow(view)
  const past = view.rows
    .list(dawnCounts)
    .filter(({ at }) => at < present.at && at >= present.at - days * DAY)
    .map(({ at, heads, rations, coins }) => ({ at, heads, rations, coins }))
  return [...past.sort((a, b) => a.at - b.at), present]
}

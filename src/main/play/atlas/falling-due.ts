import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { factions, planSteps, quests } from '@main/store/schema'
import { findQuest } from './quests'

const waitingSteps = ({ rows }: View) => rows.list(planSteps, { state: 'waiting' })

const runningQuests = (view: View) =>
  view.rows
    .list(quests, { running: true })
    .flatMap(({ id }) => findQuest(view, id) ?? [])
    .filter(({ state }) => state === 'open')

/** When steps of plans fall due, and the terms of open quests run out. */
export const atlasTimes = (view: View): number[] => [
  ...waitingSteps(view).flatMap(({ at }) => at ?? []),
  ...runningQuests(view).flatMap(({ dueAt }) => dueAt ?? []),
]

/** Nothing is done or failed here: the clock stops once, and the GM decides. */
export function fallDue(context: Context): Stop[] {
  const [{ rows }, now] = [context, nowOf(context)]
  const stops: Stop[] = []
  for (const { id, at, factionId } of waitingSteps(context)) {
    if (at === null || at > now) continue
    rows.update(planSteps, id, { state: 'due' })
    stops.push({ reason: 'plan', subject: rows.get(factions, factionId).name })
  }
  for (const { id, name, dueAt, known } of runningQuests(context)) {
    if (dueAt === null || dueAt > now) continue
    rows.update(quests, id, { running: false })
    record(context, { kind: 'deadline', name, filled: 1, segments: 1 }, { secret: !known })
    stops.push({ reason: 'deadline', subject: name })
  }
  return stops
}

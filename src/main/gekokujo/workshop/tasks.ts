import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Work } from '@main/store/documents'
import { groups, heroes, tasks } from '@main/store/schema'
import { finishWork } from './work'

/** A hero does one thing at a time, however short, and a normal rest is for sleep alone. */
export function requireIdle({ rows }: View, heroId: string): void {
  const { name, groupId, status } = rows.get(heroes, heroId)
  if (status === 'retired') refuse('workerRetired', { name })
  const camp = status === 'active' ? rows.get(groups, groupId).camp : null
  const works = [...rows.list(tasks), ...(camp?.works ?? [])]
  if (works.some((work) => work.heroId === heroId)) refuse('heroBusy', { name })
  if (camp?.rest === 'normal') refuse('heroAsleep', { name })
}

export function schedule(context: Context, heroId: string, work: Work, minutes: number): void {
  if (minutes === 0) return void finishWork(context, heroId, work)
  const endsAt = nowOf(context) + minutes
  context.rows.insert(tasks, { id: context.newId('task'), heroId, endsAt, work })
  const hero = context.rows.get(heroes, heroId).name
  record(context, { kind: 'workBegun', hero, subject: work.subject, minutes }, { heroId })
}

export function finishTasks(context: Context, now: number): Stop[] {
  const done = context.rows.list(tasks).filter(({ endsAt }) => endsAt <= now)
  for (const { id, heroId, work } of done) {
    context.rows.remove(tasks, id)
    finishWork(context, heroId, work)
  }
  return done.length > 0 ? [{ reason: 'reported' }] : []
}

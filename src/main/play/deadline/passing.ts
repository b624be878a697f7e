import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { deadlines } from '@main/store/schema'

export type DeadlineRow = Row<typeof deadlines>

export const nextTickOf = ({ at, filled, segments }: DeadlineRow): number | null =>
  filled < segments ? at : null

export const deadlineTimes = ({ rows }: View): number[] =>
  rows.list(deadlines).flatMap((deadline) => nextTickOf(deadline) ?? [])

export function recordFilling(context: Context, { name, filled, segments, secret }: DeadlineRow) {
  record(context, { kind: 'deadline', name, filled, segments }, { secret })
}

/** Fills a segment of each countdown whose time has come. Only the last one stops the clock. */
export function passDeadlines(context: Context): Stop[] {
  return context.rows.list(deadlines).flatMap((deadline): Stop[] => {
    const [{ id, name, every, segments }, tick] = [deadline, nextTickOf(deadline)]
    if (tick === null || tick > nowOf(context)) return []
    const filled = deadline.filled + 1
    const isOver = filled === segments
    context.rows.update(deadlines, id, { filled, at: isOver ? tick : every && tick + every })
    recordFilling(context, { ...deadline, filled })
    return isOver ? [{ reason: 'deadline', subject: name }] : []
  })
}

import type { Deadline, deadlineApi } from '@api/play/deadline'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { deadlines } from '@main/store/schema'
import { nextTickOf, recordFilling, type DeadlineRow } from './passing'

const USUAL_DEADLINE = { secret: true, segments: 1, filled: 0, at: null, every: null }

function viewDeadline(deadline: DeadlineRow): Deadline {
  const [{ segments, filled, every }, next] = [deadline, nextTickOf(deadline)]
  const after = segments - filled - 1
  const comes = next !== null && (after === 0 || every !== null)
  return { ...deadline, endsAt: comes ? next + after * (every ?? 0) : null }
}

/** A countdown that has a period but no start begins now. */
function settled(fields: Omit<DeadlineRow, 'id'>, now: number) {
  const { at, every, filled, segments } = fields
  return { filled: Math.min(filled, segments), at: at ?? (every && now + every) }
}

export const deadlineHandlers: Handlers<typeof deadlineApi> = {
  'deadline.list': ({ rows }) => rows.list(deadlines).map(viewDeadline),

  'deadline.create'(context, given) {
    const fields = { ...USUAL_DEADLINE, ...given }
    return createRow(context, deadlines, 'deadline', {
      ...fields,
      ...settled(fields, nowOf(context)),
    })
  },

  'deadline.edit'(context, { id, changes }) {
    const before = context.rows.get(deadlines, id)
    editRow(context, deadlines, { id, changes })
    context.rows.update(deadlines, id, settled({ ...before, ...changes }, nowOf(context)))
    const after = context.rows.get(deadlines, id)
    if (after.filled !== before.filled) recordFilling(context, after)
  },

  'deadline.remove'(context, { id }) {
    removeRow(context, deadlines, id)
  },
}

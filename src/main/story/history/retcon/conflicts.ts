import { isDeepStrictEqual } from 'node:util'
import type { Refusal } from '@api/base/errors'
import type { Conflict } from '@api/story/history'
import type { Step, Trace } from '@main/store/history'
import type { ReplayDice } from './replay-dice'

const blame = ({ id, name, subject, at }: Step, what: string) => ({
  id: `${id}/${what}`,
  step: id,
  name,
  subject,
  at,
})

export const refusalOf = (step: Step, { code, params }: Refusal): Conflict => ({
  ...blame(step, 'refused'),
  kind: 'refused',
  error: { code, params },
})

/** Where a step that still applies has turned out otherwise. */
export function conflictsOf(step: Step, trace: Trace, dice: ReplayDice): Conflict[] {
  const conflicts: Conflict[] = []
  for (const [about, was] of Object.entries(step.assumed)) {
    const now = trace.assumed[about] ?? null
    if (was !== now && !isDeepStrictEqual(was, JSON.parse(JSON.stringify(now)))) {
      conflicts.push({ ...blame(step, about), kind: 'assumption', about, was, now })
    }
  }
  for (const roll of trace.dice) {
    const [{ key, sides: now }, was] = [roll, dice.formerSides(roll)]
    if (was) conflicts.push({ ...blame(step, key), kind: 'dieSize', key, was, now })
  }
  return conflicts
}

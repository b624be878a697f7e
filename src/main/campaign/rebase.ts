import type { TypedDice } from '@api/contract'
import { refuse, Refusal } from '@api/errors'
import type { Conflict, Edit, LedgerRoll, Ticket } from '@api/history'
import { api } from '@api/index'
import { validate } from '@api/validate'
import { isDeepStrictEqual } from 'node:util'
import type { Deed, Step, Trace } from '../store/history'
import { commandNamed, perform } from './perform'
import type { Store } from './store'

/** A command of the new line. `step` is set where it is an old one, run again unedited. */
interface Rerun {
  deed: Deed
  typed?: TypedDice | undefined
  step?: Step
}

export interface Rebased {
  ticket: Ticket
  conflicts: Conflict[]
  /** What each step of the new line wrote, under the id of the old step that it is or stands before. */
  traces: { step: number; trace: Trace }[]
}

/** The present line, from the earliest of the named steps to the head. */
export function stepsFrom({ history }: Store, ids: number[]): Step[] {
  const sought = new Set(ids)
  const steps: Step[] = []
  for (const step of history.line()) {
    steps.push(step)
    sought.delete(step.id)
    if (sought.size === 0) return steps.reverse()
  }
  return refuse('stepOutOfReach')
}

/** Rewinds to before `steps` and runs them again with the edits. The old line stays in the tree. */
export function rebase(
  store: Store,
  steps: Step[],
  edits: Edit[],
  ticket: Ticket | undefined,
  askForDice = false,
): Rebased {
  const { history, environment } = store
  const base = history.head
  if (ticket && ticket.base !== base) refuse('headMoved')
  const origin = ticket?.origin ?? environment.newOrigin()

  const oldRolls = steps.flatMap((step) => step.dice)
  const slotOf = ({ key, sides }: Pick<LedgerRoll, 'key' | 'sides'>) => `${sides} ${key}`
  const known = new Map(
    [...oldRolls, ...(ticket?.rolled ?? [])].map((roll) => [slotOf(roll), roll]),
  )
  const recall = (key: string, sides: number) =>
    known.get(slotOf({ key, sides })) ?? history.findRoll(key, sides)
  const oldSizes = Map.groupBy(oldRolls, (roll) => roll.key)
  const isNew = (roll: LedgerRoll) =>
    !oldSizes.get(roll.key)?.some((old) => isDeepStrictEqual(old, roll))
  const run = ({ deed, typed }: Rerun) =>
    store.transactions.writing(() =>
      perform(store, deed, { typed, recall, askForDice, throwDie: environment.throwDie }),
    )

  const result: Rebased = { ticket: { base, origin, rolled: [] }, conflicts: [], traces: [] }
  history.checkOut(steps[0]?.parent ?? base)
  for (const old of steps) {
    for (const rerun of rerunsOf(store, old, edits, origin)) {
      const { deed, step } = rerun
      try {
        const { trace } = run(rerun)
        result.ticket.rolled.push(...trace.dice.filter(isNew))
        result.traces.push({ step: old.id, trace })
        if (step) result.conflicts.push(...conflictsOf(step, trace, oldSizes))
        history.append(deed, trace)
      } catch (error) {
        if (!step || !(error instanceof Refusal) || error.code === 'needsRoll') throw error
        result.conflicts.push({
          ...blame(step, 'refused'),
          kind: 'refused',
          error: { code: error.code, params: error.params },
        })
      }
    }
  }
  return result
}

function rerunsOf({ environment }: Store, step: Step, edits: Edit[], origin: string): Rerun[] {
  const checked = (name: string, input: unknown) => validate(api[commandNamed(name)].input, input)
  const inserted: Rerun[] = []
  let itself: Rerun[] = [{ deed: step, step }]
  for (const [index, edit] of edits.entries()) {
    if (edit.step !== step.id) continue
    if (edit.action === 'remove') itself = []
    else if (edit.action === 'change') {
      const typed = { ...itself[0]?.typed, ...edit.dice }
      itself = [{ deed: { ...step, input: checked(step.name, edit.input ?? step.input) }, typed }]
    } else {
      const deed = {
        name: edit.name,
        input: checked(edit.name, edit.input),
        origin: edit.origin ?? `${origin}_${index}`,
        realTime: environment.realTime(),
      }
      inserted.push({ deed, typed: edit.dice })
    }
  }
  return [...inserted, ...itself]
}

const blame = ({ id, name, subject, at }: Step, what: string) => ({
  id: `${id}/${what}`,
  step: id,
  name,
  subject,
  at,
})

function conflictsOf(step: Step, trace: Trace, oldRolls: Map<string, LedgerRoll[]>): Conflict[] {
  const conflicts: Conflict[] = []
  for (const [about, was] of Object.entries(step.assumed)) {
    const now = trace.assumed[about] ?? null
    if (was !== now && !isDeepStrictEqual(was, JSON.parse(JSON.stringify(now)))) {
      conflicts.push({ ...blame(step, about), kind: 'assumption', about, was, now })
    }
  }
  for (const { key, sides } of trace.dice) {
    const [old, ...others] = oldRolls.get(key) ?? []
    if (old && ![old, ...others].some((roll) => roll.sides === sides)) {
      conflicts.push({ ...blame(step, key), kind: 'dieSize', key, was: old.sides, now: sides })
    }
  }
  return conflicts
}

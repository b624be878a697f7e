import type { TypedDice } from '@api/contract'
import { refuse, Refusal } from '@api/errors'
import type { Conflict, Edit, LedgerRoll, Retcon } from '@api/history'
import { api, type ParsedInput } from '@api/index'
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

/** Rewinds to the first edit and runs the rest again. The old line stays in the tree. */
export function retcon(
  store: Store,
  { edits, ticket, accept }: ParsedInput<'history.retcon'>,
  options: { preview?: boolean | undefined; askForDice?: boolean | undefined },
): Retcon {
  const { history, environment } = store
  const base = history.head
  if (ticket && ticket.base !== base) refuse('headMoved')
  const origin = ticket?.origin ?? environment.newOrigin()
  const steps = stepsFromFirstEdit(store, edits)
  const oldRolls = steps.flatMap((step) => step.dice)

  const slotOf = ({ key, sides }: Pick<LedgerRoll, 'key' | 'sides'>) => `${sides} ${key}`
  const known = new Map([...oldRolls, ...(ticket?.rolled ?? [])].map((r) => [slotOf(r), r]))
  const recall = (key: string, sides: number) =>
    known.get(slotOf({ key, sides })) ?? history.findRoll(key, sides)
  const oldSizes = Map.groupBy(oldRolls, (roll) => roll.key)

  const rolled: LedgerRoll[] = []
  const conflicts: Conflict[] = []
  history.checkOut(steps[0]?.parent ?? base)
  for (const { deed, typed, step } of plan(store, steps, edits, origin)) {
    const sources = {
      typed,
      recall,
      askForDice: options.askForDice,
      throwDie: environment.throwDie,
    }
    try {
      const { trace } = store.db.transaction(() => perform(store, deed, sources))()
      const isNew = (roll: LedgerRoll) =>
        !oldSizes.get(roll.key)?.some((old) => isDeepStrictEqual(old, roll))
      rolled.push(...trace.dice.filter(isNew))
      if (step) conflicts.push(...conflictsOf(step, trace, oldSizes))
      history.append(deed, trace)
    } catch (error) {
      if (!step || !(error instanceof Refusal) || error.code === 'needsRoll') throw error
      const { code, params } = error
      conflicts.push({ ...blame(step, 'refused'), kind: 'refused', error: { code, params } })
    }
  }

  if (!options.preview && conflicts.some(({ id }) => !accept.includes(id))) refuse('conflicts')
  history.logMove(base, { name: 'history.retcon', subject: steps[0]?.subject ?? '' })
  return { ticket: { base, origin, rolled }, conflicts }
}

function stepsFromFirstEdit({ history }: Store, edits: Edit[]): Step[] {
  const sought = new Set(edits.map((edit) => edit.step))
  const steps: Step[] = []
  for (const step of history.line()) {
    steps.push(step)
    sought.delete(step.id)
    if (sought.size === 0) return steps.reverse()
  }
  return refuse('stepOutOfReach')
}

function plan({ environment }: Store, steps: Step[], edits: Edit[], origin: string): Rerun[] {
  const checked = (name: string, input: unknown) => validate(api[commandNamed(name)].input, input)
  return steps.flatMap((step) => {
    const inserted: Rerun[] = []
    let itself: Rerun[] = [{ deed: step, step }]
    for (const [index, edit] of edits.entries()) {
      if (edit.step !== step.id) continue
      if (edit.action === 'remove') {
        itself = []
      } else if (edit.action === 'change') {
        const input = checked(step.name, edit.input ?? step.input)
        itself = [{ deed: { ...step, input }, typed: edit.dice }]
      } else {
        const [name, input] = [edit.name, checked(edit.name, edit.input)]
        const deed = { name, input, origin: `${origin}_${index}`, realTime: environment.realTime() }
        inserted.push({ deed, typed: edit.dice })
      }
    }
    return [...inserted, ...itself]
  })
}

const blame = (step: Step, what: string) => ({
  id: `${step.id}/${what}`,
  step: step.id,
  name: step.name,
})

function conflictsOf(step: Step, trace: Trace, oldRolls: Map<string, LedgerRoll[]>): Conflict[] {
  const conflicts: Conflict[] = []
  for (const [about, was] of Object.entries(step.assumed)) {
    const now = trace.assumed[about] ?? null
    if (!isDeepStrictEqual(was, JSON.parse(JSON.stringify(now)))) {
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

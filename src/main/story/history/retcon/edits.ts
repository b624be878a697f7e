import type { TypedDice } from '@api/base/contract'
import { validate } from '@api/base/validate'
import type { Edit } from '@api/story/history'
import { commandNamed } from '@main/engine/registry'
import type { Store } from '@main/engine/store'
import type { CommandRecord, Step } from '@main/store/history'
import type { Growth } from './moved-hexes'

/** A command of the new line. */
export interface Rerun {
  command: CommandRecord
  /** An old step that no edit touches may be refused, as a conflict; an edit may not. */
  source: 'old' | 'changed' | 'inserted'
  typed?: TypedDice | undefined
  /** For an inserted command: how far each map had grown where it was made. */
  grown?: Growth | undefined
}

export const checkedInput = ({ registry }: Store, name: string, input: unknown): unknown =>
  validate(commandNamed(registry, name).input, input)

export function insertedBy(
  store: Store,
  edit: Edit & { action: 'insertBefore' },
  origin: string,
): Rerun {
  const { name, dice: typed, grown } = edit
  const input = checkedInput(store, name, edit.input)
  const command = {
    name,
    input,
    origin: edit.origin ?? origin,
    realTime: store.environment.realTime(),
  }
  return { command, source: 'inserted', typed, grown }
}

/** What stands on the new line in the place of an old step. */
export function rerunsOf(store: Store, step: Step, edits: Edit[], origin: string) {
  const inserted: Rerun[] = []
  let itself: Rerun[] = [{ command: step, source: 'old' }]
  for (const [index, edit] of edits.entries()) {
    if (edit.step !== step.id) continue
    if (edit.action === 'remove') itself = []
    else if (edit.action === 'change') {
      const typed = { ...itself[0]?.typed, ...edit.dice }
      const input = checkedInput(
        store,
        step.name,
        edit.input ?? itself[0]?.command.input ?? step.input,
      )
      itself = [{ command: { ...step, input }, source: 'changed', typed }]
    } else {
      const rerun = insertedBy(store, edit, `${origin}_${index}`)
      // A step that is done anew keeps its place in real time too.
      if (rerun.command.origin === step.origin) rerun.command.realTime = step.realTime
      inserted.push(rerun)
    }
  }
  return [...inserted, ...itself].map((rerun) =>
    repeats(store, rerun, step) ? unedited(step) : rerun,
  )
}

const unedited = (step: Step): Rerun => ({ command: step, source: 'old' })

/** Whether a change leaves both the input and the dice as they were. */
function repeats(store: Store, { command, source, typed = {} }: Rerun, step: Step): boolean {
  const facesOf = (key: string) =>
    step.dice.flatMap((roll) =>
      [key, `${step.origin}/${key}`].includes(roll.key) ? roll.faces : [],
    )
  return (
    source === 'changed' &&
    JSON.stringify(command.input) === JSON.stringify(checkedInput(store, step.name, step.input)) &&
    Object.entries(typed).every(([key, faces]) => faces.join() === facesOf(key).join())
  )
}

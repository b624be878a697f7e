import type { CallOptions } from '@api/base/contract'
import type { Input, Name, Value } from '@api/base/endpoints'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { describeStep } from '@wording/base/steps'
import { call } from './bridge'
import { asEdit, isEdit } from './edits'
import { claimGesture } from './gesture'
import { useNotices } from './notices'
import type { Order } from './order'
import { perform } from './perform'
import { useUnsaved } from './unsaved'

export interface Done<N extends Name> {
  value: Value<N>
}

type Taker = (order: Order) => Promise<{ value: never } | undefined>
let taker: Taker | undefined

/**
 * Hands `take` the first thing that `work` acts on, in place of doing it. This is how a field learns
 * what stores its text, and whether it did, while its owner only calls `act`.
 */
export function takingOver(take: Taker, work: () => void): void {
  taker = take
  try {
    work()
  } finally {
    taker = undefined
  }
}

/**
 * Does something for the GM, once for a gesture: asks for any dice that they type, shows a refusal,
 * and returns once the screen is up to date. `undefined` means that nothing was done.
 */
export async function act<N extends Name>(
  name: N,
  input: Input<N>,
  options: CallOptions = {},
): Promise<Done<N> | undefined> {
  const [order, take] = [{ name, input, options }, taker]
  taker = undefined
  if (take) return take(order)
  if (!claimGesture(JSON.stringify([name, input]))) return undefined

  const made = isEdit(order) ? (asEdit(order) as Order<N>) : order
  // What was typed before the gesture must be stored before it.
  await useUnsaved().settled()
  const result = await perform(made)
  if (result?.ok === false) useNotices().fail(result.error)
  return result?.ok ? { value: result.value } : undefined
}

/** Offers to undo the step just taken, and never a later one. */
export async function offerUndo(text?: string): Promise<void> {
  const history = await call('history.state', {})
  if (!history.ok || !history.value.undo) return
  const { undo, head: expectedHead } = history.value
  useNotices().tell(text ?? describeStep(translator, undo), {
    label: common('undo'),
    run: () => act('history.undo', { expectedHead }),
  })
}

/** For a deletion: there is no "Are you sure?", so undo is offered where the eye is. */
export async function actUndoably<N extends Name>(name: N, input: Input<N>) {
  const done = await act(name, input)
  if (done) await offerUndo()
  return done
}

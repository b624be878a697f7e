import type { CallOptions, TypedDice } from '@api/contract'
import type { Input, Name, Value } from '@api/index'
import { call } from './bridge'
import { useDicePrompt } from './dice-prompt'
import { useNotices } from './notices'
import { refresh } from './queries'
import { describeStep } from '@wording/steps'
import { voice } from '../i18n'
import { common } from '../i18n/common'

export interface Done<N extends Name> {
  value: Value<N>
}

/**
 * Does something for the GM: asks for any dice that they type, shows a refusal, and returns once
 * the screen is up to date. `undefined` means that nothing was done.
 */
export async function act<N extends Name>(
  name: N,
  input: Input<N>,
  options: CallOptions = {},
): Promise<Done<N> | undefined> {
  const prompt = useDicePrompt()
  const dice: TypedDice = { ...options.dice }
  let askForDice = prompt.typing || options.askForDice

  for (;;) {
    const result = await call(name, input, { ...options, dice, askForDice })
    if (result.ok) {
      if (result.changed.length > 0) useNotices().clearOutdated()
      await refresh(result.changed)
      return { value: result.value }
    }
    if (result.error.code !== 'needsRoll') {
      useNotices().fail(result.error)
      return undefined
    }
    const key = String(result.error.params.key)
    const answer = await prompt.ask(result.error.params, dice[key] ?? [])
    if (answer === 'cancel') return undefined
    if (answer === 'roll') askForDice = false
    else dice[key] = [...(dice[key] ?? []), ...answer]
  }
}

/** Offers to undo the step just taken, and never a later one. */
export async function offerUndo(text?: string): Promise<void> {
  const history = await call('history.state', {})
  if (!history.ok || !history.value.undo) return
  const { undo, head: expectedHead } = history.value
  useNotices().tell(text ?? describeStep(voice, undo), {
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

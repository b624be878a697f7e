import type { CallOptions, Result, TypedDice } from '@api/base/contract'
import type { Input, Name, Value } from '@api/base/endpoints'
import { call } from './bridge'
import { useDicePrompt } from './dice-prompt'
import { useNotices } from './notices'
import { refresh } from './queries'

export interface Order<N extends Name = Name> {
  name: N
  input: Input<N>
  options?: CallOptions
}

/**
 * Makes a call, asks for any dice that the GM types, and returns once the screen is up to date.
 * `undefined` means that the GM called it off.
 */
export async function perform<N extends Name>({
  name,
  input,
  options = {},
}: Order<N>): Promise<Result<Value<N>> | undefined> {
  const prompt = useDicePrompt()
  const dice: TypedDice = { ...options.dice }
  let askForDice = prompt.typing || options.askForDice

  for (;;) {
    const result = await call(name, input, { ...options, dice, askForDice })
    if (result.ok) {
      if (result.changed.length > 0) useNotices().clearOutdated()
      await refresh(result.changed)
    }
    if (result.ok || result.error.code !== 'needsRoll') return result
    const key = String(result.error.params.key)
    const answer = await prompt.ask(result.error.params, dice[key] ?? [])
    if (answer === 'cancel') return undefined
    if (answer === 'roll') askForDice = false
    else dice[key] = [...(dice[key] ?? []), ...answer]
  }
}

import type { Result, TypedDice } from '@api/base/contract'
import type { Name, Value } from '@api/base/endpoints'
import { call } from './bridge'
import { useDicePrompt } from './dice-prompt'
import { editsUnderWay, whileBehind } from './edits'
import { useNotices } from './notices'
import type { Order } from './order'
import { refresh } from './queries'

/**
 * Makes a call, asks for any dice that the GM types, and returns once the screen is up to date.
 * `undefined` means that the GM called it off.
 */
export const perform = <N extends Name>(order: Order<N>): Promise<Result<Value<N>> | undefined> =>
  whileBehind(() => carryOut(order)) as Promise<Result<Value<N>> | undefined>

async function carryOut({ name, input, options = {}, send, givesWay }: Order) {
  const prompt = useDicePrompt()
  const dice: TypedDice = { ...options.dice }
  let askForDice = prompt.typing || options.askForDice

  for (;;) {
    const all = { ...options, dice, askForDice }
    if (!send && editsUnderWay()) await editsUnderWay()
    const result = await (send?.(all, givesWay) ?? call(name, input, all))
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

import { refuse, Refusal, type ErrorCode, type ErrorParams } from '@api/base/errors'
import type { Choice } from '@api/gekokujo/choices'

function noting<Value>(more: ErrorParams, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'needsRoll') throw error
    throw new Refusal(error.code, { ...more, ...error.params })
  }
}

/** Any refusal of the work says whose it was, for one order may speak for a whole party. */
export const forHero = <Value>(name: string | null, work: () => Value): Value =>
  name === null ? work() : noting({ whose: name }, work)

/** Any refusal of the work says which field of the form it is about. */
export const inField = <Value>(choice: Choice, work: () => Value): Value =>
  noting({ choice: `choice.${choice}` }, work)

export function refuseIn(
  hero: string | null,
  choice: Choice,
  code: ErrorCode,
  params?: ErrorParams,
): never {
  return forHero(hero, () => inField(choice, () => refuse(code, params)))
}

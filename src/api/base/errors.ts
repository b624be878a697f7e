import type { Register } from './register'

export type ErrorCode = Register['errors']

export type ErrorParams = Record<string, string | number>

export interface Failure {
  code: ErrorCode
  params: ErrorParams
}

/** Thrown by a handler to turn a call down; the transaction rolls back. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly params: ErrorParams = {},
  ) {
    super(`${code} ${JSON.stringify(params)}`)
  }
}

/** What the GM is told of anything thrown; a fault of ours has no details for them. */
export function failureOf(error: unknown): Failure {
  const { code, params } = error instanceof Refusal ? error : new Refusal('internal')
  return { code, params }
}

export function refuse(code: ErrorCode, params?: ErrorParams): never {
  throw new Refusal(code, params)
}

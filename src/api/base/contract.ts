import { z } from 'zod'
import type { Failure } from './errors'

/**
 * - `command` changes the game, as one step of history.
 * - `query` changes nothing.
 * - `save` stores what stays outside history: prose and pictures.
 * - `history` reads history or moves its head.
 * - `shell` is for the window alone: files, preferences.
 */
export type EndpointKind = 'command' | 'query' | 'save' | 'history' | 'shell'

interface Endpoint<
  Kind extends EndpointKind = EndpointKind,
  Input extends z.ZodType = z.ZodType,
  Value = unknown,
> {
  kind: Kind
  summary: string
  input: Input
  /** Never set; it carries the result's type. */
  value?: Value
  returns<Result>(): Endpoint<Kind, Input, Result>
}

function definer<Kind extends EndpointKind>(kind: Kind) {
  return <Shape extends z.ZodRawShape>(summary: string, shape: Shape) => {
    const input = z.strictObject(shape)
    const define = <Value>(): Endpoint<Kind, typeof input, Value> => ({
      kind,
      summary,
      input,
      returns: define,
    })
    return define<undefined>()
  }
}

export const command = definer('command')
export const query = definer('query')
export const save = definer('save')
export const historyCall = definer('history')
export const shellCall = definer('shell')

export type ValueOf<E> = E extends Endpoint<EndpointKind, z.ZodType, infer Value> ? Value : never

/** Faces that the GM typed, by the key of each roll, in the order in which they were thrown. */
export const typedDice = z.record(z.string().max(300), z.array(z.int()).min(1).max(2000))
export type TypedDice = z.infer<typeof typedDice>

export const request = z.strictObject({
  name: z.string(),
  input: z.unknown().default({}),
  dice: typedDice.optional(),
  /** Answers `needsRoll` for any roll that is not in `dice`, in place of making it. */
  askForDice: z.boolean().optional(),
  /** Runs the call and rolls it back. */
  preview: z.boolean().optional(),
  /** For the window: answers `fileChanged` unless this is its session's count of others' writes. */
  seen: z.int().optional(),
})
export type Request = z.input<typeof request>
export type CallOptions = Omit<Request, 'name' | 'input'>

export type Result<Value = unknown> =
  | {
      ok: true
      value: Value
      /** The tables that the call changed, and those that it read. */
      changed: string[]
      read: string[]
    }
  | { ok: false; error: Failure }

/** The kinds of long work that the window can name. */
export const DOINGS = ['time', 'retcon', 'past', 'backup', 'lock'] as const
export type Doing = (typeof DOINGS)[number]

/** What keeps the window waiting, and how much of it is done, as far as either is known. */
export interface Work {
  doing: Doing | null
  share: number | null
  mayCancel: boolean
}

export type CallError =
  | 'cancelled'
  | 'internal'
  | 'badRequest'
  | 'unknownName'
  | 'invalidInput'
  | 'tooSmall'
  | 'tooLarge'
  | 'tooLong'
  | 'emptyText'
  | 'notFound'
  | 'limitReached'

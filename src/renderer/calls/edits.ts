import type { CallOptions, Result } from '@api/base/contract'
import { call } from './bridge'
import { clashes, isEqual, isFields, merge, type Fields } from './merge'
import type { Order } from './order'
import { outsideWrites } from './outside'
import { answersShown, type Answer } from './queries'
import { findSource, readAgain } from './source'

/** An edit that a script outruns so many times is refused, as it is by a locked file. */
const TRIES = 4

const isId = (field: string) => /^id$|Id$/.test(field)

/** Beside `changes`, an input has only what names the thing. */
const idsOf = ({ input }: Order): string[] =>
  Object.entries(input)
    .filter(([field]) => ('changes' in input ? field !== 'changes' : isId(field)))
    .map(([, id]) => JSON.stringify(id))

/** The command and the things that it is about. */
export const targetOf = (order: Order): string => JSON.stringify([order.name, idsOf(order)])

/** Whether it sets a thing's fields, where any other order does something to it. */
export const isEdit = ({ name, input }: Order): boolean =>
  !name.startsWith('shell.') && ('changes' in input || /\.set[A-Z]/.test(name))

const changesOf = ({ input }: Order): Fields =>
  'changes' in input
    ? input.changes
    : Object.fromEntries(Object.entries(input).filter(([field]) => !isId(field)))

/** Some commands take only a part of an object. */
const leavesAlone = (value: unknown, change: unknown) =>
  isEqual(value, isFields(value) && isFields(change) ? { ...value, ...change } : change)

interface Edit {
  order: Order
  /** What the screen showed when the GM made it. */
  answers: Answer[]
  control: object
}

const ANY_CONTROL = {}
const lastStored = new WeakMap<object, Edit>()

interface Update {
  input: Order['input']
  /** It is not known to leave alone all that has changed. */
  mayClash: boolean
}

/** An edit's input, as its form would build it now. Nothing if its fields are still as shown. */
async function updated({ order, answers, control }: Edit): Promise<Update | undefined> {
  const { name, input } = order
  if (!isEdit(order)) return { input, mayClash: true }
  const changes = changesOf(order)
  const source = findSource(answers, { name, ids: idsOf(order), changes })
  const record = source && (await readAgain(name, source))
  if (!record) return { input, mayClash: true }

  const fields = Object.keys(changes)
  const partOf = (all: Fields) => Object.fromEntries(fields.map((field) => [field, all[field]]))
  const [shown, now] = [partOf(source.record), partOf(record)]
  if (isEqual(shown, now)) return undefined

  // More typing in one field replaces its last edit, as does a box that is ticked back.
  const last = lastStored.get(control)
  const replacesLast =
    last !== undefined &&
    last.answers.includes(source.answer) &&
    targetOf(last.order) === targetOf(order) &&
    (control !== ANY_CONTROL || fields.every((field) => leavesAlone(shown[field], changes[field])))
  const base = replacesLast ? partOf(changesOf(last.order)) : shown
  const isOneValue = fields.length === 1 && typeof Object.values(changes)[0] !== 'object'
  const merged = isOneValue ? changes : (merge(base, changes, now) as Fields)
  return {
    input: { ...input, ...('changes' in input ? { changes: merged } : merged) },
    mayClash: isOneValue ? !isEqual(base, now) : clashes(base, changes, now),
  }
}

/** Calls that have begun, and those of them whose result the screen shows. */
const orders = { begun: 0, shown: 0 }

/** Notes that the screen is behind the file until `work` ends. */
export async function whileBehind<Value>(work: () => Promise<Value>): Promise<Value> {
  orders.begun++
  try {
    return await work()
  } finally {
    orders.shown++
  }
}

let queue: Promise<unknown> | undefined

/** While edits are on their way, what ends when they are answered. Nothing may overtake them. */
export const editsUnderWay = (): Promise<unknown> | undefined => queue

function inTurn(work: () => Promise<Result>): Promise<Result> {
  const turn = (queue?.then(work, work) ?? work()).finally(() => {
    if (queue === turn) queue = undefined
  })
  return (queue = turn)
}

export type EditOrder = Order & Required<Pick<Order, 'send'>>

/**
 * Ties an order to what the screen shows now. A form builds a whole object or list from that, which
 * may be out of date by the order's turn; it then stores only the difference that the GM made.
 */
export function asEdit(order: Order, control: object = ANY_CONTROL): EditOrder {
  const edit = { order, answers: answersShown(), control }
  const [seen, { shown }] = [outsideWrites.shown, orders]

  async function send(options: CallOptions, givesWay: Order['givesWay']): Promise<Result> {
    for (let tries = 1; ; tries++) {
      if (outsideWrites.showing) await outsideWrites.showing
      const count = outsideWrites.shown
      const isAlone = orders.begun === shown + 1 && count === seen
      const update = isAlone ? undefined : await updated(edit)
      if (update && count !== seen && givesWay?.(update.mayClash))
        return { ok: false, error: { code: 'fileChanged', params: { count } } }

      const result = await call(order.name, (update ?? order).input, { ...options, seen: count })
      if (result.ok) lastStored.set(control, edit)
      if (result.ok || result.error.code !== 'fileChanged') return result
      outsideWrites.hear(Number(result.error.params.count))
      if (tries === TRIES) return result
    }
  }
  return { ...order, send: (options, givesWay) => inTurn(() => send(options, givesWay)) }
}

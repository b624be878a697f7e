import type { CallOptions, Result } from '@api/base/contract'
import { call } from './bridge'
import { isEqual, isFields, merge, type Fields } from './merge'
import { outsideWrites } from './outside'
import type { Order } from './perform'
import { answersShown, type Answer } from './queries'
import { findSource, readAgain } from './source'

/** After so many refusals an edit goes unchecked, or a script that writes steadily would starve it. */
const CHECKED_TRIES = 3

const isId = (field: string) => /^id$|Id$/.test(field)
const idsOf = ({ input }: Order) => Object.entries(input).filter(([field]) => isId(field))

/** The command and the things that it is about. */
export const targetOf = (order: Order): string => JSON.stringify([order.name, idsOf(order)])

/** Whether it sets a thing's fields, where any other order does something to it. */
export const isEdit = ({ name, input }: Order): boolean =>
  !name.startsWith('shell.') && ('changes' in input || /\.set[A-Z]/.test(name))

const changesOf = ({ input }: Order): Fields =>
  'changes' in input
    ? (input.changes as Fields)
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

/** An edit's input, as its form would build it now. Nothing if its fields are still as shown. */
async function updated({ order, answers, control }: Edit): Promise<Order['input'] | undefined> {
  const { name, input } = order
  const changes = changesOf(order)
  const source = findSource(answers, { name, ids: idsOf(order).map(([, id]) => id), changes })
  const record = source && (await readAgain(source))
  if (!record) return input

  const fields = Object.keys(changes)
  const partOf = (all: Fields) => Object.fromEntries(fields.map((field) => [field, all[field]]))
  const [shown, now] = [partOf(source.record), partOf(record)]
  if (isEqual(shown, now)) return undefined
  if (fields.length === 1 && typeof Object.values(changes)[0] !== 'object') return input

  // More typing in one field replaces its last edit, as does a box that is ticked back.
  const last = lastStored.get(control)
  const replacesLast =
    last !== undefined &&
    last.answers.includes(source.answer) &&
    targetOf(last.order) === targetOf(order) &&
    (control !== ANY_CONTROL || fields.every((field) => leavesAlone(shown[field], changes[field])))
  const merged = merge(replacesLast ? partOf(changesOf(last.order)) : shown, changes, now) as Fields
  return { ...input, ...('changes' in input ? { changes: merged } : merged) }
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

/**
 * Ties an order to what the screen shows now. A form builds a whole object or list from that, which
 * may be out of date by the order's turn; it then stores only the difference that the GM made.
 */
export function asEdit(order: Order, control: object = ANY_CONTROL): Order {
  const edit = { order, answers: answersShown(), control }
  const [seen, { shown }] = [outsideWrites.shown, orders]

  async function send(options: CallOptions, givesWay: Order['givesWay']): Promise<Result> {
    for (let tries = 0; ; tries++) {
      if (outsideWrites.showing) await outsideWrites.showing
      const count = outsideWrites.shown
      const isAlone = orders.begun === shown + 1 && count === seen
      const input = isAlone ? undefined : await updated(edit)
      if (input && count !== seen && givesWay?.())
        return { ok: false, error: { code: 'fileChanged', params: { count } } }

      const check = tries < CHECKED_TRIES && { seen: count }
      const result = await call(order.name, input ?? order.input, { ...options, ...check })
      if (result.ok) lastStored.set(control, edit)
      if (result.ok || result.error.code !== 'fileChanged') return result
      outsideWrites.hear(Number(result.error.params.count))
    }
  }
  return { ...order, send: (options, givesWay) => inTurn(() => send(options, givesWay)) }
}

// Answers the main thread's questions to the session, one at a time and in order.
import { parentPort, workerData } from 'node:worker_threads'
import { failureOf, Refusal } from '@api/base/errors'
import { Cancelled, pace, type Onlooker } from '@main/store/pace'
import type { Question, Report, ThreadData } from './messages'
import { movesGame, Session } from './session'
import { LONG_MILLISECONDS, Signals } from './signals'

const { shadowFile, signals: buffer } = workerData as ThreadData
const signals = new Signals(buffer)
const report = (message: Report) => parentPort?.postMessage(message)
const session = new Session(shadowFile, report)

/**
 * Cancel stops every command that was asked for before it. A query or a save that waited behind the
 * long work is still answered, unless it proves long itself.
 */
function onlookerOf({ number, method, args }: Question): Onlooker {
  const isCommand = method === 'call' && movesGame((args[0] as { name: string }).name)
  const spareUntil = isCommand ? 0 : performance.now() + LONG_MILLISECONDS
  return {
    wantsToStop: () => signals.isCancelled(number) && performance.now() > spareUntil,
    show: (doing, share) => signals.show(doing, share),
    seal: () => signals.seal(),
  }
}

parentPort?.on('message', (question: Question) => {
  const { number, method, args } = question
  const methods = session as unknown as Record<string, (...args: unknown[]) => unknown>
  try {
    const value = pace.watched(onlookerOf(question), () => methods[method]?.(...args))
    report({ type: 'answer', number, value })
  } catch (error) {
    const known = error instanceof Cancelled ? new Refusal('cancelled') : error
    if (!(known instanceof Refusal)) report({ type: 'log', level: 'error', details: [error] })
    report({ type: 'answer', number, failure: failureOf(known) })
  }
  signals.clear()
  if (method === 'end') process.exit()
})

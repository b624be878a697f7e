import { app, utilityProcess } from 'electron'
import log from 'electron-log/main'
import path from 'node:path'
import { Refusal, type Failure } from '@api/base/errors'
import type { Jobs } from '../jobs/jobs'

interface Answer {
  value?: unknown
  failure?: Failure
  fault?: unknown
}

/** Runs long work beside the window. SQLite rolls back whatever an ended job had begun. */
export function runJob<Name extends keyof Jobs>(
  signal: AbortSignal | undefined,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(new Refusal('import.cancelled'))
    const child = utilityProcess.fork(path.join(app.getAppPath(), 'out', 'main', 'jobs.js'))
    const end = () => void child.kill()
    let answer: Answer | undefined
    signal?.addEventListener('abort', end)
    child.once('spawn', () => (signal?.aborted ? end() : child.postMessage({ name, args })))
    child.once('message', (message: Answer) => {
      answer = message
      end()
    })
    child.once('exit', () => {
      signal?.removeEventListener('abort', end)
      if (answer?.fault) log.error(answer.fault)
      if (!answer) reject(new Refusal(signal?.aborted ? 'import.cancelled' : 'internal'))
      else if (answer.failure) reject(new Refusal(answer.failure.code, answer.failure.params))
      else resolve(answer.value as Awaited<ReturnType<Jobs[Name]>>)
    })
  })
}

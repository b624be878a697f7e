// The entry of a job's process: it does one job, answers, and is ended.
import { failureOf, Refusal } from '@api/errors'
import { JOBS, type Jobs } from './jobs'

process.parentPort.once('message', ({ data }: { data: { name: keyof Jobs; args: unknown[] } }) => {
  try {
    const value = (JOBS[data.name] as (...args: unknown[]) => unknown)(...data.args)
    process.parentPort.postMessage({ value })
  } catch (error) {
    process.parentPort.postMessage({
      failure: failureOf(error),
      fault: error instanceof Refusal ? undefined : error,
    })
  }
})

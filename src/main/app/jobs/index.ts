// The entry of a job's process: it does one job, answers, and is ended.
import { failureOf, Refusal } from '@api/base/errors'
import { JOBS, type Jobs } from './jobs'

const port = process.parentPort

port.once('message', ({ data }: { data: { name: keyof Jobs; args: unknown[] } }) => {
  const job = JOBS[data.name] as (...args: unknown[]) => unknown
  Promise.try(job, ...data.args).then(
    (value) => port.postMessage({ value }),
    (error: unknown) =>
      port.postMessage({
        failure: failureOf(error),
        fault: error instanceof Refusal ? undefined : error,
      }),
  )
})

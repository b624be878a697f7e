import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { inProject } from '../setup/project.js'

/** @typedef {{ name: string, value: number, baseline: number, unit: string }} Measure */

export const CLI = inProject('out', 'main', 'cli.js')

/**
 * @param {number[]} figures
 * @param {number} share
 */
export const percentile = (figures, share) =>
  figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1] ?? NaN

/** @param {number[]} figures */
export const median = (figures) => percentile(figures, 0.5)

/** @param {() => unknown} work */
export async function timeOf(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/**
 * @param {number} count
 * @param {(turn: number) => unknown} work
 */
export async function timesOf(count, work) {
  const times = []
  for (let turn = 0; turn < count; turn++) times.push(await timeOf(() => work(turn)))
  return times
}

/**
 * Opens a campaign in the built command line, which answers each request once it is committed.
 * @param {string} file
 */
export function connect(file) {
  const flags = process.env.STAVKA_BENCH_FLAGS?.split(' ') ?? []
  const child = spawn(process.execPath, [...flags, CLI, 'run', file], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  return {
    /**
     * @param {string} name
     * @param {object} [input]
     * @param {object} [options]
     * @returns {Promise<any>}
     */
    async run(name, input = {}, options = {}) {
      child.stdin.write(`${JSON.stringify({ name, input, ...options })}\n`)
      const { ok, value, error } = JSON.parse(String((await lines.next()).value))
      if (!ok) throw new Error(`${name}: ${error.message}`)
      return value
    },
    async close() {
      child.stdin.end()
      await once(child, 'close')
    },
  }
}

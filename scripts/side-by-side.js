import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fail, report } from './setup/project.js'

const AT_ONCE = 2

/**
 * Runs a script once for each stage, and prints a stage's output whole as it ends.
 * @param {string} script
 * @param {string[]} stages
 */
export async function runSideBySide(script, stages) {
  const waiting = stages.values()
  /** @type {string[]} */
  const failed = []

  async function work() {
    for (const stage of waiting) {
      report(`Testing: ${stage}…`)
      const started = Date.now()
      const child = spawn(process.execPath, [script, stage], { stdio: ['ignore', 'pipe', 'pipe'] })
      /** @type {Buffer[]} */
      const output = []
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (chunk) => output.push(chunk))
      const [status] = await once(child, 'close')
      process.stdout.write(Buffer.concat(output))
      if (status !== 0) failed.push(stage)
      report(
        `${stage} ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`,
      )
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work))
  if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`)
}

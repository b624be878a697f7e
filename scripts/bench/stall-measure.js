import { _electron } from '@playwright/test'
import Sqlite from 'better-sqlite3'
import { sandboxFlags } from '../setup/index.js'
import { inProject, report, root } from '../setup/project.js'
import { frameInterval, launch } from './window-measures.js'

/** @typedef {(name: string, input?: object, options?: object) => Promise<any>} Call */

const [STEPS_BACK, STOCKED_SIDES, YEAR] = [1000, { cols: 50, rows: 40 }, 365 * 24 * 60]
const LOCKED_MILLISECONDS = 2000

/**
 * Each kind of long work, as the window asks for it.
 * @param {Call} call
 * @param {string} file
 */
async function longWorks(call, file) {
  const [{ id: step }] = await call('history.steps', { limit: STEPS_BACK })
  const [{ id }] = await call('hero.roster')
  const input = { id, changes: { unlistedLoad: 30 } }
  const edits = [{ action: 'insertBefore', step, name: 'hero.edit', input }]
  return {
    async retcon() {
      const { ticket, conflicts } = await call('history.retcon', { edits }, { preview: true })
      const accept = conflicts.map((/** @type {{ id: string }} */ conflict) => conflict.id)
      await call('history.retcon', { edits, ticket, accept })
      await call('history.undo')
    },
    async visit() {
      await call('shell.visitPast', { step, purpose: 'view' })
      await call('shell.leavePast')
    },
    forecast: () => call('clock.timeline', { days: 30 }),
    patrols: () => call('clock.advance', { minutes: YEAR }),
    async stocking() {
      await call('library.add')
      const start = { kind: 'seed', seed: 'stall' }
      const { id: mapId } = await call('map.create', { name: 'Marches', ...STOCKED_SIDES, start })
      const region = { mapId }
      const entries = await call('stock.draft', { region, seed: 'stall', mayRepeat: true })
      await call('stock.accept', { region, entries })
    },
    async lock() {
      const script = new Sqlite(file).exec('BEGIN IMMEDIATE')
      setTimeout(() => script.close(), LOCKED_MILLISECONDS)
      await call('chronicle.write', { text: 'After the script' })
    },
  }
}

/**
 * The longest that a timer of Electron's main thread was kept waiting during any long work.
 * @param {string} file
 * @returns {Promise<import('./measuring.js').Measure>}
 */
export async function measureStall(file) {
  const emptyWindow = inProject('scripts', 'bench', 'empty-window.js')
  const { frames: baseline } = await launch([emptyWindow], `${file}.empty`, frameInterval)

  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = await _electron.launch({
    executablePath: process.execPath,
    args: [...sandboxFlags, root, `--user-data-dir=${file}.profile`, file],
    env: /** @type {Record<string, string>} */ (env),
  })
  try {
    const page = await app.firstWindow()
    await page.getByRole('application').waitFor()
    /** @type {Call} */
    const call = async (name, input = {}, options = {}) => {
      // As text, since Playwright's own packing of a large value would be what is measured.
      const answer = await page.evaluate(
        async (text) =>
          JSON.stringify(await /** @type {any} */ (globalThis).stavka.call(JSON.parse(text))),
        JSON.stringify({ name, input, ...options }),
      )
      const { ok, value, error } = JSON.parse(answer)
      if (!ok) throw new Error(`${name}: ${JSON.stringify(error)}`)
      return value
    }
    const delays = await app.evaluateHandle(() => {
      const histogram = process
        .getBuiltinModule('node:perf_hooks')
        .monitorEventLoopDelay({ resolution: 1 })
      histogram.enable()
      return histogram
    })

    const stalls = []
    for (const [name, work] of Object.entries(await longWorks(call, file))) {
      await delays.evaluate((histogram) => histogram.reset())
      const started = performance.now()
      await work()
      const stall = (await delays.evaluate((histogram) => histogram.max)) / 1e6
      const took = performance.now() - started
      report(`${name}: ${took.toFixed()} ms of work, and a longest block of ${stall.toFixed()} ms`)
      stalls.push(stall)
    }
    return { name: 'stall', value: Math.max(...stalls), baseline, unit: 'ms' }
  } finally {
    await app.close()
  }
}

/// <reference lib="dom" />
import { chromium } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sandboxFlags } from '../setup/index.js'
import { inProject, root } from '../setup/project.js'
import { median, percentile } from './measuring.js'

/** @typedef {import('@playwright/test').Page} Page */

const [LAUNCHES, FRAMES, ZOOM_LEVELS] = [5, 120, 11]
/** Nothing attaches to a launch until it is long over, since that would slow it. */
const SETTLE_MILLISECONDS = 5000
const LONGEST_LAUNCH_MILLISECONDS = 120_000

/** Shared pages are counted once on Linux, and in every process elsewhere. */
function megabytesOf(/** @type {number} */ pid) {
  const kilobytes =
    process.platform === 'linux'
      ? /^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })
  return Number(kilobytes) / 1024
}

/**
 * @param {string[]} args
 * @param {string} profile
 * @param {((page: Page) => Promise<number>) | false} measureFrames
 */
export async function launch(args, profile, measureFrames) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const portFile = path.join(profile, 'DevToolsActivePort')
  fs.rmSync(portFile, { force: true })
  const launched = Date.now()
  const child = spawn(
    process.execPath,
    [...sandboxFlags, '--remote-debugging-port=0', `--user-data-dir=${profile}`, ...args],
    { env, stdio: 'ignore' },
  )
  try {
    do await sleep(SETTLE_MILLISECONDS)
    while (!fs.existsSync(portFile) && child.exitCode === null && !child.signalCode)
    const [port] = fs.readFileSync(portFile, 'utf8').split('\n')
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
    const [context] = browser.contexts()
    const page = context?.pages()[0] ?? (await context?.waitForEvent('page'))
    if (!page) throw new Error('No window opened')
    await page.waitForFunction(() => performance.getEntriesByName('drawn').length > 0, null, {
      timeout: LONGEST_LAUNCH_MILLISECONDS,
    })
    const { processInfo } = await (
      await browser.newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo')
    const memory = processInfo.reduce((total, { id }) => total + megabytesOf(id), 0)
    const drawn = await page.evaluate(
      () => performance.timeOrigin + (performance.getEntriesByName('drawn')[0]?.startTime ?? NaN),
    )
    return {
      start: drawn - launched,
      memory,
      frames: measureFrames ? await measureFrames(page) : NaN,
    }
  } finally {
    child.kill()
    await once(child, 'exit')
  }
}

/* global document, MouseEvent, requestAnimationFrame, window -- the page runs this */
/**
 * The p95 interval between frames, while the board, if there is one, is dragged in every frame.
 * @param {Page} page
 */
export async function frameInterval(page) {
  const intervals = await page.evaluate(async (frames) => {
    const board = document.querySelector('[role=application]')
    const drag = (/** @type {string} */ type, /** @type {number} */ step) =>
      board?.dispatchEvent(
        new MouseEvent(type, {
          view: window,
          bubbles: true,
          button: 1,
          clientX: 500 + 150 * Math.sin(step / 12),
          clientY: 250 + 150 * Math.cos(step / 12),
        }),
      )
    const [times, before] = [
      [await new Promise(requestAnimationFrame)],
      board?.getAttribute('data-camera'),
    ]
    drag('mousedown', 0)
    for (let step = 1; step <= frames; step++) {
      drag('mousemove', step)
      times.push(await new Promise(requestAnimationFrame))
    }
    if (board && board.getAttribute('data-camera') === before)
      throw new Error('The map did not move')
    drag('mousemove', 0)
    drag('mouseup', 0)
    return times.slice(1).map((time, index) => time - (times[index] ?? NaN))
  }, FRAMES)
  return percentile(intervals, 0.95)
}

/** From the whole map to the closest look, two steps of zoom at a time. */
async function worstFrameInterval(/** @type {Page} */ page) {
  const board = page.getByRole('application')
  for (let step = 0; step < 2 * ZOOM_LEVELS; step++) await board.press('-')
  const intervals = []
  for (let level = 0; level < ZOOM_LEVELS; level++) {
    intervals.push(await frameInterval(page))
    for (const key of ['+', '+']) await board.press(key)
  }
  return Math.max(...intervals)
}

/**
 * The first launch of each fills its caches, and is not counted.
 * @param {string} file
 * @returns {Promise<import('./measuring.js').Measure[]>}
 */
export async function measureWindow(file) {
  /** @type {Record<'ours' | 'empty', Awaited<ReturnType<typeof launch>>[]>} */
  const { ours, empty } = { ours: [], empty: [] }
  for (let turn = 0; turn <= LAUNCHES; turn++) {
    const isLast = turn === LAUNCHES
    ours.push(await launch([root, file], `${file}.profile`, isLast && worstFrameInterval))
    empty.push(
      await launch(
        [inProject('scripts', 'bench', 'empty-window.js')],
        `${file}.empty`,
        isLast && frameInterval,
      ),
    )
  }
  const medians = (/** @type {'start' | 'memory'} */ name, /** @type {string} */ unit) => {
    const [value = NaN, baseline = NaN] = [ours, empty].map((runs) =>
      median(runs.slice(1).map((run) => run[name])),
    )
    return { name, value, baseline, unit }
  }
  return [
    medians('start', 'ms'),
    medians('memory', 'MB'),
    {
      name: 'pan',
      value: ours.at(-1)?.frames ?? NaN,
      baseline: empty.at(-1)?.frames ?? NaN,
      unit: 'ms',
    },
  ]
}

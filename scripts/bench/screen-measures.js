/// <reference lib="dom" />
import fs from 'node:fs'
import { inProject, report, root } from '../setup/project.js'
import { LONG_TABLE } from './large-story.js'
import { connect, median, percentile } from './measuring.js'
import { frameInterval, launch } from './window-measures.js'

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./measuring.js').Measure} Measure */

const [OPENINGS, KEYS, QUIET_MILLISECONDS] = [3, 240, 200]
const SHELVES = ['people', 'rumours', 'bestiary']

/**
 * With a profile of its own, since an old one would open on the screen where it left off.
 * @param {string} file
 * @param {(page: Page) => Promise<number>} measure
 */
function launchAnew(file, measure) {
  fs.rmSync(`${file}.screens`, { recursive: true, force: true })
  return launch([root, file], `${file}.screens`, measure)
}

/* global document, MutationObserver, requestAnimationFrame, window -- the page runs this */
/**
 * From asking for a screen to the end of the frame that follows the last change to the page.
 * `NaN` if nothing changed.
 * @param {Page} page
 * @param {string} path
 */
const openingTime = (page, path) =>
  page.evaluate(
    async ({ path, quiet }) => {
      const { __vue_app__: app } = /** @type {any} */ (document.querySelector('#app'))
      const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
      let [last, pending] = [NaN, 0]
      const changes = new MutationObserver(() => {
        pending++
        void drawn().then(() => ([last, pending] = [performance.now(), pending - 1]))
      })
      changes.observe(document.body, { childList: true, characterData: true, subtree: true })
      await drawn()
      const started = performance.now()
      await app.config.globalProperties.$router.push(path)
      do {
        // Calls are answered in order, so this one comes back after the screen's own.
        await /** @type {any} */ (window).stavka.call({ name: 'history.state', input: {} })
        await new Promise((done) => setTimeout(done, quiet))
      } while (pending > 0 || performance.now() - last < 2 * quiet)
      changes.disconnect()
      return last - started
    },
    { path, quiet: QUIET_MILLISECONDS },
  )

/** The first round loads each screen's code, and is not counted. */
async function openingTimes(/** @type {string} */ file) {
  const { run, close } = connect(file)
  /** @type {{ id: string, name: string }[]} */
  const tables = await run('table.index')
  await close()
  const long = `/prep/${tables.find(({ name }) => name === LONG_TABLE)?.id}`
  /** @type {Map<string, number[]>} */
  const times = new Map()
  await launchAnew(file, async (page) => {
    const links = await page.getByRole('navigation').first().getByRole('link').all()
    const rail = await Promise.all(links.map(async (link) => `${await link.getAttribute('href')}`))
    for (let round = 0; round <= OPENINGS; round++) {
      for (const path of [...rail, ...SHELVES.map((shelf) => `/prep/${shelf}`), long]) {
        // Each is opened from a screen that the campaign's size does not touch.
        await openingTime(page, path === '/rules' ? '/fights' : '/rules')
        const name = path === long ? LONG_TABLE : path
        const time = await openingTime(page, path)
        if (Number.isNaN(time)) throw new Error(`${name} did not open`)
        times.set(name, [...(times.get(name) ?? []), time])
      }
    }
    return NaN
  })
  return new Map([...times].map(([name, all]) => [name, median(all.slice(1))]))
}

/**
 * The slowest screen of the large campaign, against that same screen of the small one.
 * @param {string} largeFile
 * @param {string} smallFile
 * @returns {Promise<Measure>}
 */
export async function measureScreens(largeFile, smallFile) {
  const [large, small] = [await openingTimes(largeFile), await openingTimes(smallFile)]
  const screens = [...large].map(([name, value]) => ({
    name,
    value,
    baseline: small.get(name) ?? NaN,
  }))
  for (const { name, value, baseline } of screens)
    report(`${name} opens in ${Math.round(value)} ms, against ${Math.round(baseline)} ms`)
  const slowest = screens.reduce((a, b) => (b.value > a.value ? b : a))
  return { ...slowest, name: 'screens', unit: 'ms' }
}

/** The p95 interval between frames, with a key in every frame in the middle of the open draft. */
async function keyInterval(/** @type {Page} */ page) {
  await openingTime(page, '/post')
  const underlined = page.locator('.misspelt')
  await underlined.first().waitFor()
  await underlined.nth((await underlined.count()) >> 1).click()
  const intervals = await page.evaluate(async (keys) => {
    const length = () => document.activeElement?.textContent.length ?? NaN
    const [times, before] = [[await new Promise(requestAnimationFrame)], length()]
    for (let key = 0; key < keys; key++) {
      document.execCommand('insertText', false, 'ember '.charAt(key % 6))
      times.push(await new Promise(requestAnimationFrame))
    }
    if (length() !== before + keys) throw new Error('The keys did not reach the post')
    return times.slice(1).map((time, index) => time - (times[index] ?? NaN))
  }, KEYS)
  return percentile(intervals, 0.95)
}

/**
 * @param {string} file
 * @returns {Promise<Measure>}
 */
export async function measureTyping(file) {
  const empty = inProject('scripts', 'bench', 'empty-window.js')
  const { frames: value } = await launchAnew(file, keyInterval)
  const { frames: baseline } = await launch([empty], `${file}.empty`, frameInterval)
  return { name: 'typing', value, baseline, unit: 'ms' }
}

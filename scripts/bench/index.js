import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { report } from '../setup/project.js'
import { measureAside } from './aside-measure.js'
import { measureMarches, measureRetcon, measureRoute, measureSearch } from './campaign-measures.js'
import { buildCampaign } from './large-campaign.js'
import { measureScreens, measureTyping } from './screen-measures.js'
import { measureStall } from './stall-measure.js'
import { measureWindow } from './window-measures.js'

/** The highest ratio that each measure should show. */
const TARGETS = {
  start: 2,
  memory: 1.4,
  command: 5,
  growth: 1.1,
  pan: 1.05,
  route: 0.1,
  search: 0.03,
  retcon: 0.4,
  aside: 0.05,
  stall: 6,
  screens: 1.5,
  typing: 1.25,
}

const args = process.argv.slice(2)
const named = args.filter((arg) => arg in TARGETS)
const wants = (/** @type {string[]} */ ...names) =>
  named.length === 0 || names.some((name) => named.includes(name))

// Building takes minutes, so someone who tunes may keep the campaigns between runs.
const kept = process.env.STAVKA_BENCH_FOLDER
const folder = kept ?? fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-bench-'))

/** A fresh copy of the campaign at this share of the large one's size. */
async function campaignOf(/** @type {number} */ scale) {
  const built = path.join(folder, `built-${scale}.stavka`)
  const copy = path.join(folder, `copy-${scale}.stavka`)
  if (!fs.existsSync(built)) {
    report(`Building a campaign of size ${scale}…`)
    // A building that was cut short must not pass for a whole campaign in the next run.
    fs.rmSync(copy, { force: true })
    await buildCampaign(copy, scale)
    fs.renameSync(copy, built)
  }
  fs.copyFileSync(built, copy)
  return copy
}

try {
  fs.mkdirSync(folder, { recursive: true })
  const measured = [
    ...(wants('start', 'memory', 'pan') ? await measureWindow(await campaignOf(1)) : []),
    ...(wants('command', 'growth')
      ? await measureMarches(await campaignOf(1), await campaignOf(0.1))
      : []),
    ...(wants('screens') ? [await measureScreens(await campaignOf(1), await campaignOf(0.1))] : []),
    ...(wants('typing') ? [await measureTyping(await campaignOf(1))] : []),
    ...(wants('route') ? [await measureRoute(await campaignOf(1))] : []),
    ...(wants('search') ? [await measureSearch(await campaignOf(1))] : []),
    ...(wants('retcon') ? [await measureRetcon(await campaignOf(1))] : []),
    ...(wants('aside') ? [await measureAside(await campaignOf(1))] : []),
    ...(wants('stall') ? [await measureStall(await campaignOf(1))] : []),
  ]
  const rounded = (/** @type {number} */ figure) => Number(figure.toPrecision(3))
  const results = Object.entries(TARGETS).flatMap(([name, target]) =>
    measured
      .filter((each) => each.name === name)
      .map(({ value, baseline, unit }) => ({
        name,
        value: rounded(value),
        baseline: rounded(baseline),
        unit,
        ratio: rounded(value / baseline),
        target,
      })),
  )
  if (args.includes('--json'))
    console.log(
      JSON.stringify(
        results.map(({ target, ...result }) => result),
        null,
        2,
      ),
    )
  else console.table(results.map((result) => ({ ...result, holds: result.ratio <= result.target })))
} finally {
  if (!kept) fs.rmSync(folder, { recursive: true, force: true })
}

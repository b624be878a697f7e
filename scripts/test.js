// `node scripts/test.js [stage] [its arguments]`; with no stage, all the usual ones.
import path from 'node:path'
import { ensureBuild } from './setup/build.js'
import { asNode, prepareElectron, userFolder } from './setup/index.js'
import { binOf, fail, runOrExit } from './setup/project.js'
import { withDisplay } from './setup/system.js'
import { SLOW_SPECS, SLOW_TESTS } from './slow-tests.js'

const electron = prepareElectron()
const node = process.execPath

/** @param {string[]} args */
const vitest = (args) => runOrExit([electron, binOf('vitest'), 'run', ...args], { env: asNode() })

/**
 * @param {string} project
 * @param {string[]} args
 */
function playwright(project, args) {
  ensureBuild()
  runOrExit(
    withDisplay([
      node,
      binOf('@playwright/test', 'playwright'),
      'test',
      `--project=${project}`,
      ...args,
    ]),
  )
}

/**
 * The longest come first, so that side by side they end together.
 * @type {Record<string, (args: string[]) => void>}
 */
const stages = {
  window: (args) => playwright('window', args),
  unit(args) {
    ensureBuild()
    const left = process.env.STAVKA_QUICK ? SLOW_TESTS.map((file) => `--exclude=**/${file}`) : []
    vitest(['--project', 'unit', ...left, ...args])
  },
  format: () => runOrExit([node, binOf('prettier'), '--check', '--log-level', 'warn', '.']),
  lint: () => runOrExit([node, binOf('eslint'), '--max-warnings', '0', '.']),
  imports: () => runOrExit([node, binOf('dependency-cruiser', 'depcruise'), 'src']),
  types() {
    for (const project of ['tsconfig.node.json', 'tsconfig.web.json']) {
      runOrExit([node, binOf('vue-tsc'), '--noEmit', '-p', project])
    }
  },
  cases([system]) {
    if (system) process.env.STAVKA_CASES_SYSTEM = system
    const folder = process.env.STAVKA_CASES
    if (folder) process.env.STAVKA_CASES = path.resolve(userFolder, folder)
    vitest(['--project', 'cases'])
  },
}

/** The tests that `long` runs with more seeds and rounds. */
const DEEPENED = [
  'kill',
  'soak',
  'mishaps',
  'large-export',
  'at-random',
  'story/rebase',
  'play/days',
  'play/accounts',
  'formats/app/read',
]

/**
 * These take too long for every run, or write into the project.
 * @type {typeof stages}
 */
const onRequest = {
  installs: (args) => playwright('installs', args),
  screenshots: (args) => playwright('screenshots', args),
  long(args) {
    Object.assign(process.env, {
      STAVKA_KILLS: '200',
      STAVKA_MISHAPS: '300',
      STAVKA_EXPORT_MEGABYTES: '20',
      STAVKA_SEEDS: '8',
      STAVKA_SOAK: '10000',
      STAVKA_MANGLINGS: '4000',
    })
    stages.unit?.(args.length > 0 ? args : [...DEEPENED, ...SLOW_TESTS])
    if (args.length === 0) playwright('window', SLOW_SPECS)
  },
}

const [only, ...args] = process.argv.slice(2)
if (only) {
  const all = { ...stages, ...onRequest }
  const stage = all[only] ?? fail(`The stages are: ${Object.keys(all).join(', ')}.`)
  stage(args)
} else {
  ensureBuild()
  withDisplay([])
  process.env.STAVKA_QUICK = '1'
  const names = Object.keys(stages)
  runOrExit([
    ...[node, binOf('concurrently'), '--max-processes', '2', '--timings', '--names', names.join()],
    ...names.map((name) => `node scripts/test.js ${name}`),
  ])
}

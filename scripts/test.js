// `node scripts/test.js [stage] [its arguments]`; with no stage, all of them.
import path from 'node:path'
import { ensureBuild } from './setup/build.js'
import { runSideBySide } from './side-by-side.js'
import { asNode, prepareElectron, userFolder } from './setup/index.js'
import { binOf, fail, runOrExit } from './setup/project.js'
import { withDisplay } from './setup/system.js'

const electron = prepareElectron()
const node = process.execPath

/** @param {string[]} args */
const vitest = (args) => runOrExit([electron, binOf('vitest'), 'run', ...args], { env: asNode() })

/**
 * The longest come first, so that side by side they end together.
 * @type {Record<string, (args: string[]) => void>}
 */
const stages = {
  window(args) {
    ensureBuild()
    runOrExit(withDisplay([node, binOf('@playwright/test', 'playwright'), 'test', ...args]))
  },
  unit(args) {
    ensureBuild()
    vitest(['--project', 'unit', ...args])
  },
  format: () => runOrExit([node, binOf('prettier'), '--check', '--log-level', 'warn', '.']),
  lint: () => runOrExit([node, binOf('eslint'), '--max-warnings', '0', '.']),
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

const [only, ...args] = process.argv.slice(2)
if (only) {
  const stage = stages[only] ?? fail(`The stages are: ${Object.keys(stages).join(', ')}.`)
  stage(args)
} else {
  ensureBuild()
  withDisplay([])
  await runSideBySide(import.meta.filename, Object.keys(stages))
}

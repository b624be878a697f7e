#!/usr/bin/env node
// The installed command: a verb runs in the terminal, and anything else opens the window.
import fs from 'node:fs'
import path from 'node:path'
import { runNpm } from '../scripts/setup/dependencies.js'
import { ensureElectron } from '../scripts/setup/electron.js'
import { asNode, openWindow } from '../scripts/setup/index.js'
import {
  cacheFolder,
  fail,
  inProject,
  manifest,
  report,
  runOrExit,
} from '../scripts/setup/project.js'
import { ensureLibraries, hasDisplay } from '../scripts/setup/system.js'

/** Electron is no dependency of the installed package, and is fetched at first use. */
function electronPackage() {
  const version = manifest.devDependencies.electron.replace('^', '')
  const prefix = path.join(cacheFolder, `package-${version}`)
  const folder = path.join(prefix, 'node_modules', 'electron')
  if (!fs.existsSync(path.join(prefix, 'package-lock.json'))) {
    report('Fetching Electron, once…')
    fs.mkdirSync(prefix, { recursive: true })
    fs.writeFileSync(
      path.join(prefix, 'package.json'),
      JSON.stringify({ dependencies: { electron: version } }),
    )
    runNpm(['install'], prefix)
  }
  return folder
}

const args = process.argv.slice(2)
const [first = '--'] = args
const opensWindow = !args.includes('--help') && (first.startsWith('--') || /[./\\]/.test(first))
const electron = ensureElectron(electronPackage())
ensureLibraries(electron)

const cwd = process.cwd()
if (!opensWindow)
  runOrExit([electron, inProject('out', 'main', 'cli.js'), ...args], { cwd, env: asNode() })
else if (hasDisplay) openWindow(electron, args, cwd)
else fail('There is no display for the window. `stavka help` lists what works without one.')

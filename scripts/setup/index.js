import { ensureDependencies } from './dependencies.js'
import { ensureElectron } from './electron.js'
import { inProject, isRoot, root, runOrExit } from './project.js'
import { ensureLibraries } from './system.js'

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

/**
 * Opens the window. On Linux, a sandbox that will not start is explained.
 * @param {string} electron
 * @param {string[]} args
 * @param {string} cwd
 */
export function openWindow(electron, args, cwd) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const launcher = ['sh', inProject('scripts', 'setup', 'launch.sh')]
  runOrExit(
    [...(process.platform === 'linux' ? launcher : [electron]), ...sandboxFlags, root, ...args],
    { cwd, env: { ...env, STAVKA_PROGRAM: electron } },
  )
}

/** Makes a fresh clone ready to run Electron, skipping what is done. */
export function prepareElectron() {
  ensureDependencies()
  const electron = ensureElectron()
  ensureLibraries(electron)
  // electron-vite and the window tests find the binary by this name.
  process.env.ELECTRON_EXEC_PATH = electron
  // Editors built on Electron leak this into their terminals, and it would open no window.
  delete process.env.ELECTRON_RUN_AS_NODE
  return electron
}

/** SQLite's binding needs a newer Node than ours, so code that loads it runs on Electron's. */
export const asNode = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: '1' })

/** npm runs scripts in the project's root; relative paths mean the folder the user was in. */
export const userFolder = process.env.INIT_CWD ?? process.cwd()

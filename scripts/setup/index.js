import { ensureDependencies } from './dependencies.js'
import { ensureElectron } from './electron.js'
import { isRoot } from './project.js'
import { ensureLibraries } from './system.js'

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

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

import fs from 'node:fs'
import path from 'node:path'
import { fallbackElectron, installFallbackElectron } from './electron-fallback.js'
import { fail, inProject, report, succeeds } from './project.js'

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000
/**
 * Returns the path of an Electron binary: the official build if it can be had.
 * @param {string} packageFolder
 */
export function ensureElectron(packageFolder = inProject('node_modules', 'electron')) {
  // Lives in the package, so that the official download is tried again after each install.
  const downloadFailed = path.join(packageFolder, '.download-failed')
  const ready =
    officialElectron(packageFolder) ?? (fs.existsSync(downloadFailed) && fallbackElectron())
  if (ready) return ready

  report('Downloading Electron…')
  const installer = path.join(packageFolder, 'install.js')
  succeeds(process.execPath, [installer], { timeout: DOWNLOAD_TIMEOUT_MS, stdio: 'ignore' })
  const official = officialElectron(packageFolder)
  if (official) return official

  if (process.platform !== 'linux' || process.arch !== 'x64') {
    fail(
      'Electron could not be downloaded. Check the connection; `npx install-electron` says more.',
    )
  }
  report('The official download failed; using Electron 41 from conda-forge.')
  const fallback = fallbackElectron() ?? installFallbackElectron()
  fs.writeFileSync(downloadFailed, '')
  return fallback
}

/** @param {string} packageFolder */
function officialElectron(packageFolder) {
  const pointer = path.join(packageFolder, 'path.txt')
  if (!fs.existsSync(pointer)) return undefined
  const binary = path.join(packageFolder, 'dist', fs.readFileSync(pointer, 'utf8'))
  return fs.existsSync(binary) ? binary : undefined
}

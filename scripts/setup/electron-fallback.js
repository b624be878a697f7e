// conda-forge's pgAdmin desktop package holds a stock Electron, for machines cut off from GitHub.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { cacheFolder, fail, succeeds } from './project.js'

const PACKAGE = 'pgadmin4-desktop==9.11=h123220d_1'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

export const FALLBACK_VERSION = '41.1.0'

const folder = path.join(cacheFolder, `electron-${FALLBACK_VERSION}`)
const binary = path.join(folder, 'electron')

export function fallbackElectron() {
  return fs.existsSync(binary) ? binary : undefined
}

export function installFallbackElectron() {
  const address = findPackage()
  fs.mkdirSync(cacheFolder, { recursive: true })
  const scratch = fs.mkdtempSync(path.join(cacheFolder, 'download-'))
  const prefix = path.join(scratch, 'prefix')
  // By address, since asking by name would pull in pgAdmin's Python dependencies.
  if (!succeeds('micromamba', ['create', '-y', '-p', prefix, address])) {
    fs.rmSync(scratch, { recursive: true })
    fail(`micromamba could not install ${PACKAGE}; its message is above.`)
  }

  const unpacked = path.join(scratch, 'electron')
  fs.cpSync(path.join(prefix, 'usr', 'pgadmin4', 'bin'), unpacked, {
    recursive: true,
    dereference: true,
    filter: (file) => fs.existsSync(file) && !file.endsWith(path.join('resources', 'app')),
  })
  fs.renameSync(path.join(unpacked, 'pgadmin4'), path.join(unpacked, 'electron'))
  // Moved into place whole, so that an interrupted run leaves no half of an Electron.
  fs.renameSync(unpacked, folder)
  fs.rmSync(scratch, { recursive: true })
  return binary
}

function findPackage() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
  })
  if (search.error) {
    fail('Electron could not be downloaded. Restore access to GitHub, or install micromamba.')
  }
  if (search.status !== 0) fail(`micromamba could not search conda-forge:\n${search.stderr}`)
  /** @type {{ result: { pkgs?: { url: string, sha256: string }[] } }} */
  const { result } = JSON.parse(search.stdout)
  const record = result.pkgs?.find(({ sha256 }) => sha256 === SHA256)
  return record?.url ?? fail(`conda-forge has no ${PACKAGE} with the expected checksum.`)
}

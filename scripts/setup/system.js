import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { fail, isRoot, report, succeeds } from './project.js'

const isLinux = process.platform === 'linux'

export const hasDisplay = !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** @param {string} electron */
export function ensureLibraries(electron) {
  if (!isLinux || missingLibraries(electron).length === 0) return
  const packages = ['libgtk-3-0', 'libnss3', soundPackage(), 'libgbm1']
  install(packages, `Electron needs ${missingLibraries(electron).join(', ')}`)
  const left = missingLibraries(electron)
  if (left.length > 0) fail(`Electron still lacks ${left.join(', ')}.`)
}

/**
 * Puts a command under Xvfb where there is no display.
 * @param {string[]} command
 */
export function withDisplay(command) {
  if (hasDisplay) return command
  if (!isInstalled('xvfb-run') || !isInstalled('xauth')) {
    install(['xvfb', 'xauth'], 'There is no display, so the window needs Xvfb')
  }
  return ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command]
}

/** @param {string} electron */
function missingLibraries(electron) {
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' })
  return [...new Set(stdout?.match(/\S+(?= => not found)/g))]
}

/** Newer Debian and Ubuntu renamed it, and the old name is ambiguous there. */
function soundPackage() {
  const renamed = succeeds('apt-cache', ['show', 'libasound2t64'], { stdio: 'ignore' })
  return renamed ? 'libasound2t64' : 'libasound2'
}

/** @param {string} program */
function isInstalled(program) {
  return succeeds('sh', ['-c', `command -v ${program}`], { stdio: 'ignore' })
}

/**
 * @param {string[]} packages
 * @param {string} reason
 */
function install(packages, reason) {
  const args = ['install', '-y', '--no-install-recommends', ...packages]
  if (!isRoot || !fs.existsSync('/etc/debian_version')) {
    fail(`${reason}. On Debian or Ubuntu, run:\n\n  sudo apt-get ${args.join(' ')}\n`)
  }
  report(`${reason}. Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  succeeds('apt-get', ['update', '-qq'], { env })
  if (!succeeds('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 2] })) {
    fail('apt-get failed; its message is above.')
  }
}

import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const isRoot = process.getuid?.() === 0

/** @param {string[]} parts */
export const inProject = (...parts) => path.join(root, ...parts)

/** @type {{ version: string, devDependencies: { electron: string } }} */
export const manifest = JSON.parse(fs.readFileSync(inProject('package.json'), 'utf8'))

export const cacheFolder = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'stavka',
)

/**
 * Progress goes to stderr, since stdout belongs to the command line's results.
 * @param {string} message
 */
export function report(message) {
  console.error(`[stavka] ${message}`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  report(message)
  process.exit(1)
}

/**
 * Runs a set-up step with its output on stderr.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/**
 * Gives a program the terminal, and ends this process if the program fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runOrExit([program = '', ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * The script behind a dependency's command. Running it directly needs no shell on Windows.
 * @param {string} packageName
 */
export function binOf(packageName, command = packageName) {
  const folder = inProject('node_modules', packageName)
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'))
  return path.join(folder, typeof bin === 'string' ? bin : (bin[command] ?? command))
}

/**
 * Does the work unless the stamp shows that it was done for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs files and folders of the project
 * @param {() => void} work
 */
export function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn).sort()) {
    hash.update(path.relative(root, file)).update(fs.readFileSync(file))
  }
  const digest = hash.digest('hex')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return
  work()
  fs.writeFileSync(stamp, digest)
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
export function filesIn(entry) {
  const full = path.resolve(root, entry)
  if (!fs.statSync(full).isDirectory()) return [full]
  return fs.readdirSync(full).flatMap((name) => filesIn(path.join(full, name)))
}

import { fail, inProject, report, root, succeeds, unlessDone } from './project.js'

/** Inside a global install these would send a nested npm to the global folder too. */
const INHERITED = /^npm_config_(global|prefix|location|install_links|dry_run|json)$/i

/**
 * @param {string[]} command
 * @param {string} cwd
 */
export function runNpm(command, cwd) {
  const args = [...command, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
  )
  const npm = process.env.npm_execpath
  const isDone = npm
    ? succeeds(process.execPath, [npm, ...args], { cwd, env })
    : succeeds('npm', args, { cwd, env, shell: process.platform === 'win32' })
  if (!isDone) fail('npm could not install the dependencies; its message is above.')
}

export function ensureDependencies() {
  unlessDone(inProject('node_modules', '.stavka-installed'), ['package-lock.json'], () => {
    report('Installing the locked dependencies…')
    runNpm(['ci', '--include=dev'], root)
  })
}

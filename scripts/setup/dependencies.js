import { fail, inProject, report, succeeds, unlessDone } from './project.js'

export function ensureDependencies() {
  unlessDone(inProject('node_modules', '.stavka-installed'), ['package-lock.json'], () => {
    report('Installing the locked dependencies…')
    const args = ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']
    const npm = process.env.npm_execpath
    const installed = npm
      ? succeeds(process.execPath, [npm, ...args])
      : succeeds('npm', args, { shell: process.platform === 'win32' })
    if (!installed) fail('npm could not install the dependencies; its message is above.')
  })
}

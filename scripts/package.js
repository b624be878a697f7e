// `npm run package` builds this platform's folder and a tar of it; `-- --installers`, its installer.
import fs from 'node:fs'
import path from 'node:path'
import { ensureBuild } from './setup/build.js'
import { FALLBACK_VERSION, fallbackElectron } from './setup/electron-fallback.js'
import { prepareElectron } from './setup/index.js'
import { binOf, inProject, manifest, report, runOrExit } from './setup/project.js'

const electron = prepareElectron()
ensureBuild()

const wantsInstallers = process.argv.includes('--installers')
const options = [
  ...(wantsInstallers ? [] : ['--dir']),
  ...(electron === fallbackElectron()
    ? [`-c.electronDist=${path.dirname(electron)}`, `-c.electronVersion=${FALLBACK_VERSION}`]
    : []),
  // electron-builder insists on one for a deb, which then leaves a blank one out.
  `-c.extraMetadata.homepage=${process.env.STAVKA_HOMEPAGE ?? 'about:blank'}`,
]
runOrExit([process.execPath, binOf('electron-builder'), '--publish', 'never', ...options], {
  env: { ...process.env, CUSTOM_FPM_PATH: inProject('scripts', 'fpm.js') },
})

if (!wantsInstallers && process.platform === 'linux') {
  const name = `stavka-${manifest.version}-linux-${process.arch}`
  const folder = fs.readdirSync(inProject('dist')).find((each) => each.endsWith('-unpacked')) ?? ''
  const program = inProject('dist', folder, 'stavka')
  fs.renameSync(program, `${program}-bin`)
  fs.copyFileSync(inProject('scripts', 'setup', 'launch.sh'), program)
  runOrExit(['tar', '-czf', `${name}.tar.gz`, `--transform=s/^${folder}/${name}/`, folder], {
    cwd: inProject('dist'),
  })
  report(`Wrote dist/${name}.tar.gz`)
}

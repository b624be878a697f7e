import { prepareElectron } from './setup/index.js'
import { binOf, isRoot, runOrExit } from './setup/project.js'

prepareElectron()
const flags = isRoot ? ['--watch', '--noSandbox'] : ['--watch']
runOrExit([process.execPath, binOf('electron-vite'), ...flags, '--', ...process.argv.slice(2)])

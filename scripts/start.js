import { ensureBuild } from './setup/build.js'
import { prepareElectron, sandboxFlags, userFolder } from './setup/index.js'
import { fail, root, runOrExit } from './setup/project.js'
import { hasDisplay } from './setup/system.js'

const electron = prepareElectron()
ensureBuild()
if (!hasDisplay) fail('There is no display for the window. `npm run -s cli` works without one.')
runOrExit([electron, ...sandboxFlags, root, ...process.argv.slice(2)], { cwd: userFolder })

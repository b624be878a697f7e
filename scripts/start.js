import { ensureBuild } from './setup/build.js'
import { openWindow, prepareElectron, userFolder } from './setup/index.js'
import { fail } from './setup/project.js'
import { hasDisplay } from './setup/system.js'

const electron = prepareElectron()
ensureBuild()
if (!hasDisplay) fail('There is no display for the window. `npm run -s cli` works without one.')
openWindow(electron, process.argv.slice(2), userFolder)

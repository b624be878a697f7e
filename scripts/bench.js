// `npm run bench [-- --json] [names…]`
import { ensureBuild } from './setup/build.js'
import { asNode, prepareElectron } from './setup/index.js'
import { inProject, runOrExit } from './setup/project.js'
import { withDisplay } from './setup/system.js'

const electron = prepareElectron()
ensureBuild()
runOrExit(
  withDisplay([electron, inProject('scripts', 'bench', 'index.js'), ...process.argv.slice(2)]),
  { env: asNode() },
)

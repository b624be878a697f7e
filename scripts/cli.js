import { ensureBuild } from './setup/build.js'
import { asNode, prepareElectron, userFolder } from './setup/index.js'
import { inProject, runOrExit } from './setup/project.js'

const electron = prepareElectron()
ensureBuild()
runOrExit([electron, inProject('out', 'main', 'cli.js'), ...process.argv.slice(2)], {
  cwd: userFolder,
  env: asNode(),
})

import { writeLicences } from './licences.js'
import { binOf, fail, inProject, report, succeeds, unlessDone } from './project.js'

const INPUTS = [
  'src',
  'resources',
  'build',
  'electron.vite.config.ts',
  'package-lock.json',
  'CREDITS.md',
]

export function ensureBuild() {
  // The stamp is inside a folder that every build empties, `npm run dev`'s too.
  unlessDone(inProject('out', 'main', '.built'), INPUTS, () => {
    report('Building…')
    if (!succeeds(process.execPath, [binOf('electron-vite'), 'build', '--logLevel', 'warn'])) {
      fail('The build failed; its message is above.')
    }
    writeLicences()
  })
}

import fs from 'node:fs'
import { filesIn, inProject } from './project.js'

/** @typedef {{ version: string, license?: string, dependencies?: object, devDependencies?: object }} Locked */

/** @param {string[]} parts */
const read = (...parts) => fs.readFileSync(inProject(...parts), 'utf8')

/** The folders of the packages that the source names, and of all that those need. */
function shippedPackages() {
  /** @type {{ packages: Record<string, Locked | undefined> }} */
  const { packages } = JSON.parse(read('package-lock.json'))
  const source = filesIn('src')
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => fs.readFileSync(file, 'utf8'))
    .join()
  // Electron brings its own notices.
  const named = Object.keys({ ...packages['']?.dependencies, ...packages['']?.devDependencies })
    .filter((name) => name !== 'electron' && new RegExp(`['/]${name}['/]`).test(source))
    .map((name) => `node_modules/${name}`)
  const folders = new Set(named)
  for (const folder of folders) {
    for (const name of Object.keys(packages[folder]?.dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`
      folders.add(packages[nested] ? nested : `node_modules/${name}`)
    }
  }
  return [...folders].sort().flatMap((folder) => {
    const locked = packages[folder]
    return locked ? { folder, ...locked } : []
  })
}

/** Stavka's licence and credits, then the notice of each library, font and dictionary in it. */
export function writeLicences() {
  const notices = shippedPackages().map(({ folder, version, license = '' }) => {
    const files = fs
      .readdirSync(inProject(folder))
      .filter((name) => /^(licen[cs]e|notice)/i.test(name))
    const title = `${folder.split('node_modules/').at(-1)} ${version}: ${license}`
    return [title, ...files.map((name) => read(folder, name))].join('\n\n')
  })
  const parts = [`Stavka\n\n${read('LICENSE')}`, read('CREDITS.md'), ...notices]
  fs.writeFileSync(inProject('out', 'licences.txt'), parts.join(`\n\n${'='.repeat(80)}\n\n`))
}

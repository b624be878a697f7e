import { api, systemOf } from '@api/app'
import { SYSTEMS } from '@rules/systems'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/campaigns'

/** By the rule that must forbid it: a file, and what it imports. */
const WRONG_IMPORTS = {
  'no-circle': ['main/play/a', 'main/play/b'],
  'only-lower-layers': ['api/base/c', 'wording/base/d'],
  'only-lower-rooms': ['renderer/world/e', 'api/play/f'],
  'foundations-know-no-room': ['main/engine/g', 'main/base/h'],
  'store-below-engine': ['main/store/i', 'main/engine/j'],
  'board-knows-only-hexes': ['renderer/board/k', 'api/base/l'],
  'only-the-shell-needs-a-window': ['main/app/cli/m', 'main/app/shell/n'],
  'nothing-imports-app': ['main/story/o', 'api/app/p'],
  'only-app-imports-a-game': ['main/play/q', 'api/gekokujo/r'],
  'columns-take-only-types': ['main/store/documents', 'rules/gekokujo/s'],
  'games-stay-apart': ['main/gekokujo/t', 'api/kaminohikari/u'],
}

test('each of the import rules fails on a wrong import', () => {
  const folder = scratchFolder()
  function write(name, text) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), text)
  }
  for (const [from, to] of Object.values(WRONG_IMPORTS)) {
    write(`src/${from}.ts`, `import { it } from '@${to}'\nexport const that = it`)
    write(`src/${to}.ts`, 'export const it = 1')
  }
  write('src/main/play/b.ts', "import type { that } from './a'\nexport let it: typeof that")
  write('tsconfig.base.json', fs.readFileSync('tsconfig.base.json'))

  const cruiser = path.resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs')
  const rules = path.resolve('.dependency-cruiser.js')
  const { status, stdout } = spawnSync(process.execPath, [cruiser, '--config', rules, 'src'], {
    cwd: folder,
    encoding: 'utf8',
  })
  expect(status).not.toBe(0)
  for (const [rule, [from]] of Object.entries(WRONG_IMPORTS))
    expect(stdout).toContain(`error ${rule}: src/${from}.ts`)
})

test('shared code names no game, and no command of one', () => {
  const isOwn = new RegExp(`^[^/]+/(app|${SYSTEMS.join('|')})/|^rules/systems|\\.test\\.`)
  const names = [...SYSTEMS, ...Object.keys(api).filter(systemOf)]
  const naming = fs
    .readdirSync('src', { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => /\.(ts|vue)$/.test(file) && !isOwn.test(file))
    .flatMap((file) => {
      const text = fs.readFileSync(path.join('src', file), 'utf8')
      return names.filter((name) => text.includes(`'${name}'`)).map((name) => `${file}: ${name}`)
    })
  expect(naming).toEqual([])
})

test('no two rooms or games declare the same name', () => {
  const indexes = import.meta.glob(['../../src/{api,wording}/*/index.ts', '!**/app/*'], {
    eager: true,
  })
  const exported = Object.values(indexes).flatMap((index) => Object.entries(index))
  const booksNamed = (pattern) =>
    exported.flatMap(([name, book]) => (pattern.test(name) ? book : []))
  const errors = booksNamed(/Wording$/).map((wording) => wording.errors)
  for (const books of [booksNamed(/Api$|^endpoints$/), booksNamed(/TOPICS$/), errors]) {
    const names = books.flatMap((book) => Object.keys(book))
    expect(names.length).toBeGreaterThan(50)
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
  }
})

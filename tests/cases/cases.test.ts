import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import * as calendar from './adapters/calendar'
import * as gekokujo from './adapters/gekokujo'
import * as kaminohikari from './adapters/kaminohikari'

const ADAPTERS = { calendar, gekokujo, kaminohikari }

const root = process.env.STAVKA_CASES ?? import.meta.dirname
const only = process.env.STAVKA_CASES_SYSTEM
const filesIn = (folder) =>
  fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith('.json')) : []

/** The named folder holds a folder for each system, or is the one system's folder itself. */
const folderOf = (system) =>
  only && !fs.existsSync(path.join(root, system)) ? root : path.join(root, system)

const systems = only
  ? [only]
  : fs
      .readdirSync(root)
      .filter(
        (name) =>
          fs.statSync(path.join(root, name)).isDirectory() &&
          filesIn(path.join(root, name)).length > 0,
      )

const withTolerance = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([field, value]) => [
      field,
      field === 'chance' ? expect.closeTo(value, 9) : value,
    ]),
  )

for (const system of systems) {
  const files = filesIn(folderOf(system))
  test(`${system} has cases`, () => expect(files).not.toEqual([]))

  for (const file of files) {
    const rule = path.basename(file, '.json')
    const adapter = ADAPTERS[system]?.[rule.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]
    const cases = JSON.parse(fs.readFileSync(path.join(folderOf(system), file), 'utf8').trim())

    describe(`${system}/${rule}`, () => {
      test('has an adapter', () => expect(adapter).toBeTypeOf('function'))
      for (const [index, { given, expect: expected }] of (adapter ? cases : []).entries()) {
        test(`case ${index + 1}`, () => {
          expect(adapter(given), JSON.stringify(given)).toMatchObject(withTolerance(expected))
        })
      }
    })
  }
}

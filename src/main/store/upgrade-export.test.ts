import fs from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { MIGRATIONS } from './migrations'
import { withUpgraded } from './upgrade-export'

const upgradeExport = (tables, version, migrations) =>
  withUpgraded(
    (table) => tables[table],
    version,
    (rowsOf) => ({ heroes: [...rowsOf('heroes')] }),
    migrations,
  )

function released() {
  const exported = JSON.parse(gunzipSync(fs.readFileSync('tests/formats/1-gekokujo.json.gz')))
  return { ...exported, campaign: [exported.campaign] }
}

test('an old export goes through each later migration, and none of its own again', () => {
  const shout = { run: (db) => db.exec("UPDATE heroes SET name = name || '!'") }
  const old = released()
  const { heroes } = upgradeExport(old, 1, [...MIGRATIONS, shout])
  expect(heroes.map(({ name }) => name)).toEqual(old.heroes.map(({ name }) => `${name}!`))
  const [first, ...later] = MIGRATIONS
  expect(upgradeExport(old, 2, [first, shout, ...later]).heroes).toMatchObject(old.heroes)
})

test('an old export is held to the columns of its own format', () => {
  const old = released()
  const [{ name, ...nameless }] = old.heroes
  for (const hero of [nameless, { ...nameless, name, later: 1 }])
    expect(() => upgradeExport({ ...old, heroes: [hero] }, 1)).toThrow(/heroes/)
})

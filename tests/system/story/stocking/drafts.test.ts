import { stockApi } from '@api/story/stock'
import { seededDice } from '@main/engine/seeded-dice'
import { range } from '@rules/arithmetic'
import { distance } from '@rules/hex/grid'
import { Directory } from '@rules/stocking/blanks'
import {
  canReroll,
  heldIn,
  isAbout,
  ofKind,
  repeatsIn,
  withEdit,
  without,
} from '@rules/stocking/draft'
import { directoryOf, reroll, stock, stocking } from '@rules/stocking/stocker'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { emptyLand, readOut } from '../../../support/regions'

const SEEDS = range(6).map(String)
const order = (seed, density = 'usual') => ({ seed, density, mayRepeat: true })

/** What must be true of a draft, whatever was done to it. */
function expectSound(ground, entries) {
  const directory = directoryOf(ground, entries)
  const spots = new Map(ground.spots.map((spot) => [JSON.stringify(spot.hex), spot]))
  const rows = new Map(ground.tables.flatMap((table) => table.rows.map((row) => [row.id, row])))
  const places = ofKind(entries, 'place')
  const named = [...places, ...ofKind(entries, 'person')].map(({ name }) => name)

  expect(new Set(entries.map(({ key }) => key)).size).toBe(entries.length)
  expect(new Set(named).size).toBe(named.length)
  expect(
    entries.flatMap(({ cast }) => Object.values(cast)).filter((key) => !directory.get(key)),
  ).toEqual([])
  for (const { hex, rooms, rowIds } of places) {
    const { danger, terrainId } = spots.get(JSON.stringify(hex))
    const { terrainIds } = rows.get(rowIds[0])
    if (terrainIds.length > 0) expect(terrainIds).toContain(terrainId)
    for (const [index, { rating, ways }] of rooms.entries()) {
      expect(rating ?? 0).toBeLessThanOrEqual(danger)
      // Each is joined to an earlier one, so all can be reached from the first.
      expect(ways.length > 0 && ways.every(({ from }) => from < index)).toBe(index > 0)
    }
  }
  expect(readOut(ground, entries).match(/.*(undefined|[<>[\]{}]).*/g)).toBeNull()
  if (entries.length > 0)
    stockApi['stock.accept'].input.parse({ region: { mapId: 'map' }, entries })
}

describe.each(SYSTEMS)('a draft from the library of %s', (system) => {
  test.each(['en', 'ru'])('is sound in %s, and follows from its seed alone', (language) => {
    const { ground } = emptyLand({ system, language })
    const land = ground()
    for (const seed of SEEDS) {
      const entries = stock(land, order(seed))
      expectSound(land, entries)
      expect(ofKind(entries, 'place')).toHaveLength(Math.ceil(land.spots.length / 6))
      for (const place of ofKind(entries, 'place').filter(({ rooms }) => rooms.length > 0)) {
        const rumours = ofKind(entries, 'rumour').filter((each) => isAbout(each, place.key))
        expect(rumours.filter(({ truth }) => truth).map(({ name }) => name)).toEqual([
          place.hooks.rumour,
        ])
      }
    }
    // Another campaign has other ids.
    const other = emptyLand({ system, language }).ground()
    const told = (on, seed) => readOut(on, stock(on, order(seed)))
    expect(told(other, 'a')).toBe(told(land, 'a'))
    expect(told(other, 'b')).not.toBe(told(land, 'a'))
  })

  test('stays sound under any locks, rerolls, deletions and new seeds', () => {
    const land = emptyLand({ system, cols: 12, rows: 9 }).ground()
    const rerolled = new Set()
    for (const seed of SEEDS) {
      const die = seededDice(seed)
      let entries = stock(land, order(seed))
      for (const step of range(25)) {
        const entry = entries[die(entries.length) - 1]
        const [before, move] = [entries, die(8)]
        if (move <= 2) entries = withEdit(entries, entry.key, { secret: 'Mine' })
        else if (move === 3) entries = without(entries, [entry.key])
        else if (move === 4) {
          entries = stock(land, { ...order(`${seed}/${step}`), earlier: entries })
          expect(entries).toEqual(expect.arrayContaining(heldIn(before)))
        } else {
          entries = reroll(land, before, entry.key, order(`${step}`)) ?? before
          if (!canReroll(before, entry)) expect(entries).toBe(before)
          if (entries !== before) rerolled.add(entry.kind)
          const isUntouched = (each) =>
            each.locked || (each !== entry && !isAbout(each, entry.key) && each.kind !== 'faction')
          expect(entries).toEqual(expect.arrayContaining(before.filter(isUntouched)))
        }
        expectSound(land, entries)
      }
    }
    expect([...rerolled].sort()).toEqual(['person', 'place', 'quest', 'rumour'])
  })
})

test('places keep apart, and off the water; a safe zone has no fight', () => {
  const { campaign, mapId, hexes, ground } = emptyLand({ terrain: 'plains' })
  const { id } = campaign.run('zone.create', { name: 'Home', safe: true })
  const paint = (brush, isIn) =>
    campaign.run('map.paint', { mapId, brush, hexes: hexes.filter(isIn) })
  paint({ layer: 'zone', id }, ({ col }) => col < 8)
  paint({ layer: 'terrain', id: 'water' }, ({ col }) => col > 16)
  const places = ofKind(stock(ground(), order('seed', 'sparse')), 'place')
  const fights = places.filter(({ rooms }) => rooms.length > 0)
  expect(fights).not.toEqual([])
  expect(fights.filter(({ hex }) => hex.col < 8)).toEqual([])
  expect(places.filter(({ hex }) => hex.col > 16)).toEqual([])
  for (const { hex } of places) {
    expect(places.filter((other) => distance('odd-q', hex, other.hex) <= 1)).toHaveLength(1)
  }
})

test('a weapon that is found keeps its dice, as a prize or from a table', () => {
  const land = emptyLand({ system: 'gekokujo' }).ground()
  const weapons = SEEDS.flatMap((seed) => ofKind(stock(land, order(seed)), 'place'))
    .flatMap(({ rooms }) => rooms.flatMap(({ reward }) => reward.items))
    .filter((line) => line.includes(' / Weapon / '))
  expect(weapons).toContain('Unpawned sabre / Weapon / 2d6+2 / 12 / 2')
  expect(weapons).toContain('Boar spear / Weapon / 1d8 / 8 / 2')
  expect(weapons.filter((line) => !/\dd\d/.test(line))).toEqual([])
})

test.each([1, 3, 7, 14])('200 hexes of danger %i repeat no place of Gekokujo', (danger) => {
  const land = emptyLand({ system: 'gekokujo', danger }).ground()
  expect(repeatsIn(stock(land, order('seed')))).toBe(0)
})

test.each([1, 3, 10])('200 hexes of danger %i repeat no place of Kaminohikari', (danger) => {
  const land = emptyLand({ system: 'kaminohikari', terrain: 'plains', danger }).ground()
  expect(repeatsIn(stock(land, order('seed')))).toBe(0)
})

test('2,000 hexes are drawn in many short steps, and own up to their repeats', () => {
  const land = emptyLand({ terrain: 'plains', cols: 50, rows: 40 }).ground()
  const shares = [...stocking(land, order('seed'))]
  expect(shares.length).toBeGreaterThan(600)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  const entries = stock(land, order('seed'))
  expectSound(land, entries)
  expect(repeatsIn(entries)).toBeGreaterThan(0)

  const fewer = ofKind(stock(land, { ...order('seed'), mayRepeat: false }), 'place')
  expect(fewer.filter(({ isRepeat, name }) => isRepeat || /\d$/.test(name))).toEqual([])
  expect(fewer).not.toEqual([])
})

test.each([
  [{ col: 5, row: 1 }, 'To the north. К северу.'],
  [{ col: 9, row: 5 }, 'To the east. К востоку.'],
  [{ col: 2, row: 8 }, 'To the south-west. К юго-западу.'],
])('the way to %o is told in the language of its blank', (hex, told) => {
  const directory = new Directory('odd-q', [
    { key: 'village', name: 'Ford', hex: { col: 5, row: 5 } },
    { key: 'cave', name: 'Cave', hex },
  ])
  const rumour = { key: 'rumour', cast: { home: 'village', place: 'cave' } }
  expect(directory.fill('<way>. <путь>.', rumour)).toBe(told)
  expect(directory.fill('<giver> <b> <Home>', rumour)).toBe('<giver> <b> Ford')
})

import { chronicle } from '@main/store/schema'
import { SYSTEMS } from '@rules/systems'
import { covers } from '@rules/travel/tables'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { roadCampaign } from '../../support/road-campaign'
import { partyEventKey, south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const MARCH = { name: 'travel.march', input: { to: south(1) } }

function lanternRoad() {
  const road = roadCampaign({ rules: { eventFrom: 1 } })
  const zone = road.run('zone.create', { name: 'Wilds' }).id
  const { col, row } = south(1)
  const mapId = road.run('map.create', { name: 'Hills', cols: col + 1, rows: row + 1 }).id
  road.run('map.paint', { mapId, brush: { layer: 'zone', id: zone }, hexes: [south(1)] })
  road.run('group.place', { id: 'party', mapId, hex: south(0) })
  return { ...road, map: mapId, zone }
}

const LANDS = { gekokujo: () => weekCampaign({ eventFrom: 1 }), kaminohikari: lanternRoad }

/** Every hex brings an event, off the table that `stock` makes. */
async function wilds(system = 'gekokujo') {
  const week = await LANDS[system]()
  const { campaign, run } = week
  const key = partyEventKey(week.map, south(1))
  const typed = (faces) => ({
    [key]: [20],
    ...Object.fromEntries(Object.entries(faces).map(([name, each]) => [`${key}/${name}`, each])),
  })
  function stock(rows, { name = 'Wilds', die = null } = {}) {
    const tableId = run('table.create', { name, die }).id
    for (const row of rows) run('table.addRow', { tableId, ...row })
    run('zone.edit', { id: week.zone, changes: { tableId } })
    return tableId
  }
  function ride(faces = {}) {
    run(MARCH.name, MARCH.input, { dice: typed(faces) })
    return run('encounter.list', {})[0]
  }
  const asked = (faces) =>
    campaign.call({ ...MARCH, dice: typed(faces), askForDice: true }).error?.params
  const rowsOf = (id) => run('table.list', {}).find((table) => table.id === id).rows
  return { ...week, stock, ride, asked, rowsOf }
}

test('the chronicle leaves out the totals that no row took', async () => {
  const { campaign, stock, ride } = await wilds()
  stock([{ text: 'Elk', terrainIds: ['forest'] }, { text: 'Wolves' }, { text: 'Crows' }])
  expect(ride({ table: [1], 'table/2': [1], 'table/3': [3] }).title).toBe('Crows')
  const { entry } = campaign.store.rows
    .list(chronicle)
    .findLast((each) => each.entry.kind === 'proposed')
  expect(entry.rolls.map(({ total }) => total)).toEqual([3])
})

test.each(SYSTEMS)(
  'in %s, every face gives the row that the editor shows, as often as it says, or a reroll',
  async (system) => {
    const { run, stock, ride, asked, rowsOf } = await wilds(system)
    const spentId = stock([{ text: 'Gone', once: true, used: true }])
    const row = fc.record({
      weight: fc.integer({ min: 1, max: 2 }),
      range: fc
        .tuple(fc.integer({ min: 1, max: 5 }), fc.nat(2))
        .map(([from, more]) => ({ from, to: from + more })),
      twist: fc.constantFrom(
        {},
        {},
        { once: true },
        { once: true, used: true },
        { terrainIds: ['forest'] },
        { terrainIds: ['deleted'] },
        { nestedId: spentId, text: '' },
      ),
    })
    const isHere = ({ terrainIds }) => terrainIds.length === 0
    fc.assert(
      fc.property(
        fc.array(row, { minLength: 3, maxLength: 5 }),
        fc.constantFrom(null, 'd5'),
        (rows, die) => {
          const id = stock(
            rows.map(({ twist, ...each }, i) => ({ ...each, text: `Row ${i}`, ...twist })),
            { die },
          )
          const shown = rowsOf(id).filter(({ chance }) => chance > 0)
          fc.pre(shown.filter(isHere).length > 1)
          const sides = die ? 5 : shown.at(-1).range.to
          expect(asked({})).toMatchObject({ purpose: 'table', sides })

          const titles = Array.from({ length: sides }, (_, index) => {
            const table = [index + 1]
            const expected = shown.filter(isHere).find((each) => covers(each, table[0]))
            if (!expected)
              return void expect(asked({ table })).toMatchObject({ purpose: 'tableAgain', sides })
            const { title } = ride({ table })
            run('history.undo', {})
            expect(title).toBe(expected.text)
            return title
          }).filter(Boolean)
          for (const { text, chance, withRerolls } of shown.filter(isHere)) {
            const times = titles.filter((title) => title === text).length
            expect(times / sides).toBeCloseTo(chance)
            if (shown.every(isHere)) expect(times / titles.length).toBeCloseTo(withRerolls)
          }
        },
      ),
      { seed: 7, numRuns: 15 },
    )
  },
)

test('the prompt tells a table from its nested table and from a row’s dice', async () => {
  const { stock, asked } = await wilds()
  const nestedId = stock([{ text: 'digging' }, { text: 'praying' }], { name: 'Errands' })
  stock([{ text: '1d4 cultists', nestedId }, { text: 'Elk' }])
  const typed = [{}, { table: [1] }, { table: [1], 'table/dice1': [2] }]
  expect(typed.map(asked).map(({ purpose, subject }) => `${purpose} ${subject}`)).toEqual([
    'table 0303: Wilds',
    'rowDice 0303: 1d4 cultists',
    'nestedTable 0303: Errands',
  ])
})

test('and foraging from hunting', async () => {
  const { campaign, veil } = await wilds()
  const check = { approach: {}, difficulty: 5 }
  const input = {
    rest: 'long',
    diets: { [veil]: { kind: 'forage', ...check } },
    activities: { [veil]: { kind: 'hunt', ...check, portions: 3 } },
  }
  const ask = (dice) =>
    campaign.call({ name: 'camp.rest', input, dice, askForDice: true }).error.params
  const first = ask({})
  expect([first.purpose, ask({ [first.key]: [9] }).purpose]).toEqual(['forage', 'hunt'])
})

test('a row that only leads to a table with nothing to give makes way for another', async () => {
  const { stock, ride, rowsOf } = await wilds()
  const spent = stock([{ text: 'Dragon', once: true, used: true }])
  const elsewhere = stock([{ text: 'Dryad', terrainIds: ['forest'] }])
  const id = stock([
    { nestedId: spent },
    { text: 'Rare:', nestedId: elsewhere },
    { text: 'Wolves', nestedId: spent },
  ])
  expect(rowsOf(id).map(({ absence }) => absence)).toEqual(['nestedSpent', null, null])
  expect(ride().title).toBe('Wolves')
})

test('a once-only row is used up by a reopened event, and not by a roll in the editor', async () => {
  const { run, stock, ride, rowsOf } = await wilds()
  const tableId = stock([{ text: 'Dragon', once: true }])
  const used = () => rowsOf(tableId)[0].used
  expect(run('table.roll', { id: tableId }).onceRowIds).toEqual([rowsOf(tableId)[0].id])
  expect(used()).toBe(false)

  const { id } = ride()
  run('encounter.close', { id, outcome: 'cancelled' })
  run('encounter.reopen', { id })
  run('encounter.close', { id, outcome: 'won' })
  expect(used()).toBe(true)
})

test('and stays so while any event that drew it stands', async () => {
  const { run, stock, ride, rowsOf } = await wilds()
  const tableId = stock([{ text: 'Dragon', once: true }])
  const { id } = ride()
  run('encounter.close', { id, outcome: 'cancelled' })
  run('travel.march', { to: south(2) })
  run('encounter.reopen', { id })
  run('encounter.close', { id, outcome: 'cancelled' })
  expect(rowsOf(tableId)[0].used).toBe(true)
})

test('a reroll throws the die that the editor shows, and gives the once-only row back', async () => {
  const { run, stock, ride, rowsOf } = await wilds()
  const tableId = stock([{ text: 'Dragon', once: true }, { text: 'Elk' }, { text: 'Wolves' }])
  const { id } = ride({ table: [1] })
  expect(rowsOf(tableId)[2].range).toEqual({ from: 2, to: 2 })
  run('encounter.reroll', { id }, { dice: { table: [2] } })
  expect([run('encounter.get', { id }).title, rowsOf(tableId)[0].used]).toEqual(['Wolves', false])
})

test('a row whose only terrain is deleted leaves the die, and says why', async () => {
  const { run, stock, rowsOf } = await wilds()
  const id = stock([{ terrainIds: ['swamp'] }, { terrainIds: ['swamp', 'forest'] }])
  run('terrain.remove', { id: 'swamp' })
  expect(rowsOf(id)).toMatchObject([
    { chance: 0, absence: 'terrainGone' },
    { chance: 1, absence: null },
  ])
})

test('a table of 2d6 keeps its odds by weight', async () => {
  const { run, stock, rowsOf } = await wilds()
  const rows = [
    [2, 4],
    [5, 9],
    [10, 12],
  ].map(([from, to]) => ({ range: { from, to } }))
  const id = stock(rows, { die: '2d6' })
  run('table.edit', { id, changes: { die: null } })
  expect(rowsOf(id).map(({ weight }) => weight)).toEqual([6, 24, 6])
})

test('a page of a table has its rows as the whole has them, and rows are sought by word or total', async () => {
  const { run } = await weekCampaign()
  const rows = Array.from({ length: 120 }, (_, n) => ({ text: n % 50 ? 'Wolf' : 'Ёж', weight: 2 }))
  const parcel = { tables: [{ key: 'long', name: 'Long', die: null, rows }] }
  run('transfer.import', { name: 'Long', parcel })
  const { id } = run('table.index', {}).find(({ name }) => name === 'Long')
  const whole = run('table.get', { id }).rows
  expect(run('table.page', { id, from: 100 })).toMatchObject({
    rows: whole.slice(100),
    size: 120,
    sides: 240,
    canBeRolled: true,
  })

  const ids = run('table.seek', { id, text: 'еж' })
  expect(run('table.page', { id, ids }).rows).toEqual([whole[0], whole[50], whole[100]])
  expect(run('table.seek', { id, text: '240' })).toEqual([whole[119].id])
})

import { HOMES } from '@api/story/made'
import { madeIn } from '@rules/tables/table'
import { expect, test } from 'vitest'
import { emptyLand } from '../../support/regions'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

async function generators() {
  const week = await weekCampaign()
  const { run } = week
  function table(fields, ...rows) {
    const { id } = run('table.create', { name: 'Table', ...fields })
    for (const row of rows) run('table.addRow', { tableId: id, ...row })
    return id
  }
  const make = (makes, row, columns = []) =>
    run('table.roll', { id: table({ makes, columns }, row) }).made[0]
  const keep = (thing, kind, more = {}) => run('made.keep', { thing, into: { kind, ...more } }).id
  return { ...week, table, make, keep }
}

test('a foe is kept once, and lends its figures to an encounter', async () => {
  const { run, make, keep } = await generators()
  const wolves = make('foe', { text: '3 {#wolf|wolves}', rating: 4 })
  const foeId = keep(wolves, 'bestiary')
  expect(keep(wolves, 'bestiary')).toBe(foeId)
  expect(run('foe.list', {}).at(-1)).toMatchObject({ id: foeId, name: 'Wolf', rating: 4 })
  expect(run('encounter.get', { id: keep(wolves, 'encounter') })).toMatchObject({
    title: 'Wolf × 3',
    rating: 4,
    foes: [{ foeId, count: 3 }],
  })
})

test('coins go to the treasury and an item to a hero, and neither anywhere else', async () => {
  const { run, campaign, make, keep } = await generators()
  const [, { heroId }] = run('made.holders', {})
  const treasury = () => run('group.list', {})[0].treasury
  const [before, coins] = [treasury(), make('coins', { text: 'a purse of [[12*10]] coins' })]
  keep(coins, 'treasury')
  expect(treasury()).toBe(before + 120)
  const opals = make('item', { text: '2 {#opal|opals}', cells: ['Milky', 'Cursed'] }, [
    'Description',
    'Notes',
  ])
  keep(opals, 'things', { heroId })
  const sheet = run('hero.get', { id: heroId })
  expect(sheet.items.at(-1)).toMatchObject({ name: 'Opal', quantity: 2, description: 'Milky' })
  const wrong = campaign.call({
    name: 'made.keep',
    input: { thing: opals, into: { kind: 'atlas' } },
  })
  expect(wrong.error.code).toBe('wrongHome')
})

test('a person and a rumour keep the GM’s notes secret', async () => {
  const { run, make, keep } = await generators()
  const row = { text: 'A miller who limps', cells: ['Agnes {f}', 'Spies'] }
  const id = keep(make('person', row, ['Name', 'Truth']), 'atlas')
  expect(run('person.list', {})).toMatchObject([{ id, name: 'Agnes', known: false }])
  expect(run('prose.get', { ownerId: id })).toMatchObject({
    public: row.text,
    secret: 'Truth: Spies',
  })
  keep(make('rumour', { text: '3 barges sank. '.repeat(100) }), 'atlas')
  expect(run('rumour.list', {})[0].name).toMatch(/^3 barges sank\. .{480,}…$/)
})

test('a site is hidden, and has unlike rooms that lead to its own fight', async () => {
  const { run, table, make, map } = await generators()
  table({ purpose: 'rooms' }, ...['cellar', 'well', 'crypt', 'stair'].map((text) => ({ text })))
  const thing = make('site', { text: 'Drowned mill', rating: 6 })
  const into = { kind: 'map', site: { mapId: map, hex: south(1) } }
  const { id } = run('made.keep', { thing, into })
  expect(run('place.list', {}).at(-1)).toMatchObject({ id, name: 'Drowned mill', renown: 'hidden' })
  const { rooms } = run('room.list', { placeId: id })
  expect(rooms.length).toBeGreaterThan(3)
  expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length)
  expect(rooms.at(-1).rating).toBe(6)
})

test('a place is kept as it was read, even once its table is gone', async () => {
  const { run, table, keep, map } = await generators()
  const row = { text: '1d1000 stones stand in a ring', cells: ['Ring 1d1000', 'Hollow'] }
  const tableId = table({ purpose: 'landmarks', columns: ['Name', 'Notes'] }, row)
  const things = [1, 2].map((face) => {
    const dice = { 'table/dice1': [face], 'table/cell1/dice1': [face] }
    return run('table.roll', { id: tableId }, { dice }).made[0]
  })
  for (const [index, thing] of things.entries()) {
    if (index > 0) run('table.remove', { id: tableId })
    const id = keep(thing, 'map', { site: { mapId: map, hex: south(1) } })
    expect(run('place.list', {}).at(-1).name).toBe(`Ring ${index + 1}`)
    expect(run('prose.get', { ownerId: id })).toMatchObject({
      public: `${index + 1} stones stand in a ring`,
      secret: 'Notes: Hollow',
    })
  }
})

test.each(['gekokujo', 'kaminohikari'])(
  'all that the library of %s makes can be kept',
  async (system) => {
    const { campaign, mapId } = emptyLand({ system, language: 'ru' })
    const run = campaign.run.bind(campaign)
    const heroId = system === 'gekokujo' ? null : run('character.create', { name: 'Aki' }).id
    const site = { mapId, hex: { col: 1, row: 1 } }
    const where = { map: { site }, things: { heroId } }
    const kinds = new Set()
    for (const { id } of run('table.index', {}).filter((table) => madeIn(table))) {
      for (const thing of run('table.roll', { id }).made) {
        const kind = HOMES[thing.kind].at(-1)
        const kept = run('made.keep', { thing, into: { kind, ...where[kind] } })
        expect(JSON.stringify(run('prose.get', { ownerId: kept.id }))).not.toMatch(/[<{]\p{L}/u)
        kinds.add(thing.kind)
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['item', 'coins', 'person', 'place', 'site']))
  },
)

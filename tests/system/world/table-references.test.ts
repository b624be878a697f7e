import { expect, test } from 'vitest'
import { retcon, stepsOf } from '../../support/retcons'
import { partyEventKey, south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

async function library() {
  const week = await weekCampaign({ eventFrom: 1 })
  const { run, campaign } = week
  function table(name, rows, fields = {}) {
    const { id } = run('table.create', { name, ...fields })
    for (const row of rows)
      run('table.addRow', { tableId: id, ...(row.text ? row : { text: row }) })
    return id
  }
  const rowsOf = (id) => run('table.list', {}).find((each) => each.id === id).rows
  const textOf = (id) => run('table.roll', { id }).text
  const refusal = (name, input) => campaign.call({ name, input }).error?.code
  return { ...week, table, rowsOf, textOf, refusal }
}

test('a reference waits for its table, follows renamings, and is not stolen by a twin', async () => {
  const { run, table, rowsOf, textOf } = await library()
  const sight = table('Sight', ['the den of [Beast:gen]'])
  expect(textOf(sight)).toBe('the den of [Beast:gen]')
  const beast = table('Beast', [{ text: 'elk', cells: ['elks'] }], { columns: ['gen'] })
  table('beast', ['twin'])
  run('table.edit', { id: beast, changes: { name: 'Game: big' } })
  run('table.renameColumn', { id: beast, column: 'gen', name: 'plural' })
  expect(rowsOf(sight)[0].text).toBe('the den of [Game: big:plural]')
  run('table.edit', { id: beast, changes: { name: 'Game [old]' } })
  expect(textOf(sight)).toBe('the den of elks')
  run('table.removeColumn', { id: beast, column: 'plural' })
  expect(textOf(sight)).toBe('the den of elk')
  run('table.remove', { id: beast })
  expect(textOf(sight)).toBe('the den of [Game: big:plural]')
})

test('no loop is made by a text, a cell, a next table, a renaming or an import', async () => {
  const { run, table, rowsOf, textOf, refusal } = await library()
  const inner = table('Inner', ['[Top]'], { columns: ['Notes'] })
  const outer = table('Outer', ['[Inner]!'])
  const [{ id }] = rowsOf(inner)
  for (const changes of [{ text: '[Inner]' }, { cells: ['[Outer]'] }, { nestedId: outer }]) {
    expect(refusal('table.editRow', { id, changes })).toBe('tableLoop')
  }
  run('table.edit', { id: outer, changes: { name: 'Top' } })
  expect(textOf(outer)).toBe('[Top]!')
  expect(refusal('table.editRow', { id, changes: { weight: 2 } })).toBeUndefined()
  const tables = ['AB', 'BA'].map(([name, next]) => ({
    key: name,
    name,
    die: null,
    rows: [{ text: `[${next}]` }],
  }))
  expect(refusal('transfer.import', { name: 'Loop', parcel: { tables } })).toBe('tableLoop')
})

test('a copy of a table brings those that it refers to, and leads to the copies', async () => {
  const { run, table, rowsOf, textOf } = await library()
  const beast = table('Beast', [{ text: 'elk', cells: ['shy'] }], { columns: ['Mood'] })
  const sight = table('Sight', ['a [Beast:Mood] [=Beast]'], { purpose: 'landmarks' })
  const parcel = run('transfer.pack', { tableIds: [sight] })
  const [copy] = run('transfer.import', { name: 'Copy', parcel }).tables
  run('table.editRow', { id: rowsOf(beast)[0].id, changes: { text: 'owl', cells: ['old'] } })
  expect([textOf(sight), textOf(copy)]).toEqual(['an old owl', 'a shy elk'])
  expect(run('table.list', {}).find(({ id }) => id === copy).purpose).toBe('landmarks')
})

test('an event brings the rating and number of the foe that its row makes, and no notes', async () => {
  const { run, table, zone, map } = await library()
  const foeId = run('foe.create', { name: 'Mud hound', rating: 37 }).id
  const row = { text: 'Mud hound', cells: ['2d4', 'Bribed'], foes: [{ foeId, count: null }] }
  const tableId = table('Marsh', [row], { makes: 'foe', columns: ['Number', 'Notes'] })
  run('zone.edit', { id: zone, changes: { tableId } })
  const key = partyEventKey(map, south(1))
  run('travel.march', { to: south(1) }, { dice: { [`${key}/table/cell1/dice1`]: [2, 3] } })
  expect(run('encounter.list', {})[0]).toMatchObject({
    title: 'Mud hound × 5',
    rating: 37,
    foes: [{ foeId, count: 5 }],
  })
})

test('a retcon that rewords a row keeps what its references rolled', async () => {
  const { run, campaign, table, rowsOf, zone } = await library()
  table('Colour', ['grey'])
  table('Beast', ['1d1000000 elk', '1d1000000 owls', '1d1000000 hares'])
  const tableId = table('Sight', ['[Beast]'])
  run('zone.edit', { id: zone, changes: { tableId } })
  run('travel.march', { to: south(1) })
  const titleNow = () => run('encounter.list', {})[0].title
  const before = titleNow()
  const changes = { text: '1d1 [Colour] stone, and [Beast]' }
  const input = { id: rowsOf(tableId)[0].id, changes }
  retcon(campaign, [
    { action: 'insertBefore', step: stepsOf(campaign).at(-1).id, name: 'table.editRow', input },
  ])
  expect(titleNow()).toBe(`1 grey stone, and ${before}`)
})

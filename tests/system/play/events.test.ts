import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { partyEventKey, south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

async function withTable(rows, die = null) {
  const week = await weekCampaign({ eventFrom: 1 })
  const { run } = week
  const tableId = run('table.create', { name: 'Wilds', die }).id
  const rowIds = rows.map((row) => run('table.addRow', { tableId, ...row }).id)
  run('zone.edit', { id: week.zone, changes: { tableId } })
  function rideInto(hexes, typed = {}) {
    const key = partyEventKey(week.map, south(hexes))
    const dice = Object.fromEntries(Object.entries(typed).map(([name, v]) => [`${key}/${name}`, v]))
    run('travel.march', { to: south(hexes) }, { dice })
    return run('encounter.list', {})[0]
  }
  return { ...week, tableId, rowIds, rideInto, table: () => run('table.list', {})[0] }
}

const ranged = (from, to, fields) => ({ text: `${from}`, range: { from, to }, ...fields })

test('ranges show their chances, gaps and overlaps', async () => {
  const { table } = await withTable([ranged(2, 6), ranged(6, 7), ranged(10, 12)], '2d6')
  expect(table()).toMatchObject({ gaps: [{ from: 8, to: 9 }], overlaps: [{ from: 6, to: 6 }] })
  expect(table().rows.map(({ chance }) => Math.round(chance * 36))).toEqual([15, 6, 6])
})

test('a row rolls its inline dice and its nested table, which cannot lead back', async () => {
  const { campaign, run, rowIds, tableId, rideInto } = await withTable([{ text: '2к4 cultists' }])
  const nestedId = run('table.create', { name: 'Errands' }).id
  const { id } = run('table.addRow', { tableId: nestedId, text: 'digging' })
  run('table.editRow', { id: rowIds[0], changes: { nestedId } })
  expect(rideInto(1, { 'table/dice1': [3, 4] }).title).toBe('7 cultists: digging')
  expect(refusalOf(campaign, 'table.editRow', { id, changes: { nestedId: tableId } })).toBe(
    'tableLoop',
  )
})

test.each([
  [{ terrainIds: ['forest'] }, 'Usual'],
  [{ terrainIds: ['plains'] }, 'Special'],
  [{ hours: { from: 22, to: 6 } }, 'Usual'],
  [{ hours: { from: 22, to: 11 } }, 'Special'],
  [{ minRating: 6 }, 'Usual'],
  [{ minRating: 5, maxRating: 5 }, 'Special'],
])('on the plains at 10:00 with BR 5, a row for %j gives way to: %s', async (only, title) => {
  const { rideInto } = await withTable([{ text: 'Special', ...only }, { text: 'Usual' }])
  expect(rideInto(1, { rating: [5] })).toMatchObject({ title, rating: 5 })
})

test('a once-only row is used up by an event that stands, not by one dismissed', async () => {
  const { run, rideInto } = await withTable([{ text: 'Dragon', once: true }, { text: 'Wolves' }])
  const titles = ['cancelled', 'won', 'won'].map((outcome, index) => {
    const { id, title } = rideInto(index + 1)
    run('encounter.close', { id, outcome })
    return title
  })
  expect(titles).toEqual(['Dragon', 'Dragon', 'Wolves'])
})

test('an event is secret until it is accepted, and a vetoed one stays so', async () => {
  const { campaign, run, rideInto, rowIds } = await withTable([{ text: 'Dragon' }, { text: 'Elk' }])
  const known = () => JSON.stringify(run('chronicle.list', {}).lines.filter((line) => !line.secret))
  const { id } = rideInto(1)
  run('encounter.reroll', { id }, { dice: { table: [1], rating: [8] } })
  expect(run('encounter.get', { id })).toMatchObject({ title: 'Dragon', rating: 8 })
  run('encounter.replace', { id, by: { rowId: rowIds[1] } })
  expect(known()).not.toMatch(/Dragon|Elk/)
  run('encounter.accept', { id })
  expect(known().match(/Dragon|Elk/g)).toEqual(['Elk'])
  expect(refusalOf(campaign, 'encounter.reroll', { id })).toBe('notProposed')
})

test('a prepared encounter waits in its hex, or comes at its time', async () => {
  const { run, map } = await weekCampaign()
  run('prepared.create', { name: 'Boss', rating: 9, site: { mapId: map, hex: south(2) } })
  run('prepared.create', { name: 'Courier', kind: 'other', at: 19 * HOUR })
  expect(run('travel.forecast', { to: south(3) }).legs[1].prepared).toBe('Boss')
  const { reached, stops } = run('travel.march', { to: south(3) })
  expect(run('encounter.list', {})).toMatchObject([{ title: 'Boss', rating: 9, at: reached }])
  run('encounter.close', { id: stops[0].encounterId, outcome: 'won' })
  expect(run('clock.advance', { minutes: 50 * HOUR }).reached).toBe(19 * HOUR)
  expect(run('encounter.list', {})).toMatchObject([{ title: 'Courier' }])
})

test('an empty table is named in the forecast and refuses a roll', async () => {
  const { campaign, run, tableId } = await withTable([])
  expect(run('travel.forecast', { to: south(1) }).emptyZones).toEqual(['Borderland'])
  expect(refusalOf(campaign, 'table.roll', { id: tableId })).toBe('emptyTable')
})

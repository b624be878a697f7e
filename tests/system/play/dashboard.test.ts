import { chronicle } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { newCampaign } from '../../support/campaigns'

/** A fort of 60 rations, with a squad of 20 that is paid 2 a head, and 50 coins. */
function garrisoned(system, changes = { dailyLife: true, hunger: true, dawnCount: true }) {
  const campaign = newCampaign({ system })
  const run = (name, input = {}) => campaign.run(name, input)
  run('campaign.setRules', {
    changes: { ...changes, ...(system === 'kaminohikari' && { tracksRations: true }) },
  })
  const site = {
    mapId: run('map.create', { name: 'Marches', cols: 5, rows: 5 }).id,
    hex: { col: 1, row: 1 },
  }
  const place = run('place.create', { ...site, name: 'Gate' })
  run('holding.create', { placeId: place.id, rations: 60 })
  const { id } = run('group.create', { name: 'Pikes', headcount: 20, rations: 20, pay: 2 })
  run('group.place', { id, ...site })
  run('group.create', { name: 'Horde', kind: 'enemy', headcount: 500, rations: 900 })
  run('money.adjust', { accountId: 'party', by: 50 })
  const wait = (days) => {
    const end = run('campaign.get').now + days * DAY
    for (let now; (now = run('campaign.get').now) < end;)
      run('clock.advance', { minutes: end - now })
  }
  return { campaign, run, wait, id }
}

describe.each(SYSTEMS)('in %s', (system) => {
  test('what is said to go wrong goes wrong at that very time', () => {
    const { campaign, run, wait, id } = garrisoned(system)
    expect(run('crusade.food')).toEqual([{ groupId: id, days: 4, holding: 'Gate' }])
    const { days, troubles } = run('crusade.outlook')
    expect(troubles.map(({ kind }) => kind).toSorted()).toEqual(['dying', 'unfed', 'unpaid'])

    wait(days)
    const firstOf = (kind) =>
      campaign.store.rows.list(chronicle).find(({ entry }) => entry.kind === kind).at
    expect(Object.fromEntries(troubles.map(({ kind, at }) => [kind, at]))).toEqual({
      unfed: firstOf('famished'),
      dying: firstOf('lost'),
      unpaid: firstOf('unpaid'),
    })
  })

  test('the charts follow the players’ side from dawn to dawn, and undo', () => {
    const { run, wait } = garrisoned(system)
    wait(3)
    const counts = run('crusade.counts')
    expect(counts.map(({ rations }) => rations).at(-1)).toBe(20)
    expect(new Set(counts.map(({ rations }) => rations))).toEqual(new Set([60, 40, 20]))
    expect(new Set(counts.map(({ heads }) => heads))).toEqual(new Set([20]))
    expect(run('crusade.counts', { days: 1 })).toEqual(counts.slice(-2))
    run('history.undo')
    expect(run('crusade.counts')).toMatchObject([{ heads: 20, rations: 80, coins: 50 }])
  })

  test('a script’s campaign keeps no count', () => {
    const { run, wait } = garrisoned(system, {})
    wait(3)
    expect(run('crusade.counts')).toHaveLength(1)
  })
})

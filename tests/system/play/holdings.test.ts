import { DAY } from '@rules/calendar/time'
import { describe, expect, test } from 'vitest'
import { at, KEEP, keepCampaign } from '../../support/siege'

describe('a holding', () => {
  test('spares its owner’s groups the event die, as the forecast says', () => {
    const { run, raise, entries } = keepCampaign({ rules: { eventFrom: 20 } })
    const plan = { groupId: raise('Riders', at(2), { headcount: 5 }), to: KEEP }
    const chances = () => run('travel.forecast', plan).legs.map((leg) => leg.eventChance)
    run('campaign.setRules', { changes: { holdingsAreSafe: false } })
    expect(chances()).toEqual([0.05, 0.05])
    run('campaign.setRules', { changes: { holdingsAreSafe: true } })
    expect(chances()).toEqual([0.05, 0])
    run('travel.order', plan)
    run('clock.wait', {})
    expect(entries('entered').map(({ roll }) => roll?.face)).toEqual([1, undefined])
  })

  test('hands rations only to its own groups within the walls', () => {
    const { run, id, guard, horde, put, keep, group, refusal } = keepCampaign()
    run('holding.transfer', { id, groupId: guard, by: -150 })
    run('holding.transfer', { id, groupId: guard, by: 30 })
    expect([keep().rations, group(guard).rations]).toEqual([280, 120])
    expect(group(guard).restsFed).toBe(10)
    put(horde, KEEP)
    const hand = (groupId, by) => refusal('holding.transfer', { id, groupId, by })
    expect([hand(guard, 121), hand(guard, -281), hand(horde, -1), hand('party', -1)]).toEqual([
      'notEnoughStores',
      'notEnoughStores',
      'outsideWalls',
      'outsideWalls',
    ])
  })

  test.each([
    ['besieged', 0],
    ['besieged', 0.9],
    ['supplied', 0],
    ['supplied', 0.2],
    ['supplied', 1.3],
    ['supplied', 3.6],
  ])('that is %s on day %f feeds its garrison for as long as it says', (state, day) => {
    const { run, id, invest, keep, wait, entries } = keepCampaign({ rules: { dailyLife: true } })
    run('group.supply', { id: 'party', store: 'rations', by: 99 })
    run('holding.supply', { id, by: 150 })
    if (day > 0) wait(day)
    if (state === 'besieged') invest()
    const { rations, lastsDays, appetite } = keep()
    const harvested = () => 70 * entries('holdingStores').filter(({ harvest }) => harvest).length
    const before = harvested()
    while (entries('famished').length === 0) wait(0.5)
    const eaten = rations + harvested() - before - keep().rations
    expect(eaten / appetite).toBe(lastsDays)
  })

  test('is no help to a squad in the field, whose hunger is reported to its end', () => {
    const { run, raise, wait } = keepCampaign({ rules: { dailyLife: true, hunger: true } })
    run('group.supply', { id: 'party', store: 'rations', by: 99 })
    const id = raise('Watch', at(2), { headcount: 3, strength: 1 })
    wait(6)
    const reports = run('report.list', {}).filter(({ groupId }) => groupId === id)
    const left = ({ details }) => details.map(({ headcount }) => headcount.after)
    expect(reports.map((each) => [each.entry.days, left(each), each.isUntold])).toEqual([
      [1, [], true],
      [3, [2], true],
      [5, [0], true],
    ])
  })

  test('goes with its place, and its stores are written off', () => {
    const { run, id, invest, entries, wait } = keepCampaign()
    invest(1)
    run('place.remove', { id })
    expect(run('holding.list', {})).toEqual([])
    expect(entries('holdingStores').at(-1).change).toEqual({ before: 400, after: 0 })
    expect(wait(3).stops).toEqual([])
  })
})

describe('the week’s accounts', () => {
  test('bring income and supply, which a siege cuts off', () => {
    const { keep, group, wait, invest } = keepCampaign()
    wait(14)
    expect([group('party').treasury, keep().rations]).toEqual([200, 540])
    invest()
    wait(14)
    expect([group('party').treasury, keep().rations]).toEqual([200, 540])
  })

  test('pay the squads until the day that the budget named, and then report', () => {
    const { run, guard, group, wait, entries } = keepCampaign()
    run('group.supply', { id: 'party', store: 'treasury', by: 130 })
    run('group.edit', { id: guard, changes: { pay: 4 } })
    const { shortAt, nextAt, ...week } = run('holding.budget', {})
    const wages = [{ id: guard, heads: 40, amount: 160 }]
    expect(week).toEqual({ treasury: 130, income: 100, pay: 160, wages })
    expect(shortAt).toBe(nextAt + 14 * DAY)

    wait(21)
    expect(entries('payday').map(({ pay }) => pay)).toEqual([160, 160, 0])
    expect(group('party').treasury).toBe(110)
    expect(run('report.list', {})).toMatchObject([
      { at: shortAt, entry: { kind: 'unpaid', amount: 160 }, isUntold: true },
    ])
  })
})

describe('the players', () => {
  const [OURS, BESIEGED] = [false, true].map((besieged) => ({ owner: 'ours', besieged }))

  test('learn of a far siege when its report is told, and not who lays it', () => {
    const { run, shown, invest } = keepCampaign()
    invest()
    expect(shown()).toEqual(OURS)
    run('report.tell', { ids: run('report.list', {}).map(({ id }) => id) })
    expect(shown()).toEqual(BESIEGED)
    expect(run('player.chronicle', {})[0].text).toBe('Keep: a siege begins.')
  })

  test('take a lost holding for theirs until they are told, or come to it', () => {
    const { run, id, shown } = keepCampaign()
    run('holding.edit', { id, changes: { owner: 'enemy' } })
    expect(shown()).toEqual(OURS)
    run('holding.tell', { id })
    expect(shown().owner).toBe('enemy')
    run('holding.edit', { id, changes: { owner: 'neutral' } })
    expect(shown().owner).toBe('enemy')
    run('travel.march', { to: KEEP })
    expect(shown().owner).toBe('neutral')
  })

  test('know nothing of a holding that was never theirs', () => {
    const { run, id, shown } = keepCampaign()
    run('holding.remove', { id })
    run('holding.create', { placeId: id, owner: 'enemy' })
    expect(shown()).toBeUndefined()
    run('holding.edit', { id, changes: { owner: 'ours' } })
    expect(shown()).toBeUndefined()
  })
})

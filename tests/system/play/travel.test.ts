import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { groupIn, refusalOf, stateOf } from '../../support/campaigns'
import { ambushDice, south, START } from '../../support/week'
import { ambushed, sendSquad, weekCampaign } from '../../support/week-campaign'

test('the forecast names who tires where, and changes nothing', async () => {
  const { campaign, run } = await weekCampaign()
  const before = stateOf(campaign)
  const { legs, arrives, eventChance, maxRating } = run('travel.forecast', { to: south(4) })
  expect([arrives / HOUR, eventChance, maxRating]).toEqual([22, 1 - 0.75 ** 4, 8])
  expect(legs.map(({ tires }) => tires.map(({ who, level }) => `${who.name} ${level}`))).toEqual([
    [],
    [],
    ['Talen fatigued'],
    ['Talen exhausted'],
  ])
  expect(stateOf(campaign)).toEqual(before)
})

test('an event stops the clock for everyone and keeps the rest of the route', async () => {
  const week = await weekCampaign()
  const squad = sendSquad(week, { to: south(8) })
  const { reached } = week.run('travel.march', { to: south(4) }, { dice: ambushDice(week.map) })
  expect(reached / HOUR).toBe(18)
  expect(groupIn(week.campaign)).toMatchObject({ hex: south(3), route: [south(4)] })
  expect(groupIn(week.campaign, squad).hex).toEqual(south(3))
})

test('an open encounter holds the party, not the clock', async () => {
  const week = await ambushed()
  const squad = sendSquad(week, { to: south(2) })
  expect(refusalOf(week.campaign, 'travel.march', {})).toBe('groupHeld')
  week.run('clock.advance', { minutes: 8 * HOUR })
  expect([groupIn(week.campaign).hex, groupIn(week.campaign, squad).hex]).toEqual([
    south(3),
    south(2),
  ])
})

test('time in small pieces comes to the same as time in one', async () => {
  const ends = []
  for (const pieces of [[3000], Array(60).fill(50)]) {
    const week = await weekCampaign()
    const squad = sendSquad(week, { to: south(10) })
    week.run('travel.order', { to: { col: 11, row: 11 } })
    for (const minutes of pieces) week.run('clock.advance', { minutes })
    const { hex, progress, rations, fatigue, camp } = groupIn(week.campaign, squad)
    ends.push({
      hex,
      progress,
      rations,
      fatigue,
      camp,
      clocks: week.run('hero.list', {}).map((hero) => hero.fatigue),
    })
  }
  expect(ends[1]).toEqual(ends[0])
})

test('a squad that runs out of food stops the clock', async () => {
  const week = await weekCampaign()
  const groupId = sendSquad(week, { to: south(10) }, { rations: 7 })
  expect(week.run('clock.advance', { minutes: 100 * HOUR })).toEqual({
    reached: 30 * HOUR,
    stops: [{ reason: 'hungry', groupId }],
  })
})

test('a safe zone rolls nothing, and an unpainted hex asks for the rating', async () => {
  const { run, map, zone } = await weekCampaign({ eventFrom: 1 })
  run('zone.edit', { id: zone, changes: { safe: true } })
  run('map.paint', { mapId: map, brush: { layer: 'zone', id: null }, hexes: [south(3)] })
  run('travel.march', { to: south(4) })
  expect(run('encounter.list', {})).toMatchObject([{ hex: south(3), rating: null }])
})

test('water bars the way until a road bridges it', async () => {
  const { campaign, run, map: mapId } = await weekCampaign()
  run('map.paint', { mapId, brush: { layer: 'terrain', id: 'water' }, hexes: [south(1)] })
  expect(refusalOf(campaign, 'travel.march', { to: south(1) })).toBe('unreachable')
  run('map.paint', { mapId, brush: { layer: 'road' }, hexes: [START, south(1)] })
  expect(run('travel.march', { to: south(1) }).reached).toBe(10 * HOUR)
})

test('a hero with over twice their capacity can ride but not walk', async () => {
  const { campaign, run, talen } = await weekCampaign()
  run('hero.edit', { id: talen, changes: { unlistedLoad: 24 } })
  expect(run('travel.forecast', { to: south(1) }).legs[0].tires).toMatchObject([
    { level: 'fatigued' },
  ])
  run('group.edit', { id: 'party', changes: { mode: 'walking' } })
  expect(refusalOf(campaign, 'travel.march', { to: south(1) })).toBe('cannotWalk')
})

import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf } from '../../support/campaigns'
import { south, START } from '../../support/week'
import { sendSquad, weekCampaign } from '../../support/week-campaign'

const DEPARTURE = 6 * HOUR
const pass = ({ run }, hours) => run('clock.advance', { minutes: hours * HOUR })
const written = ({ run }, kind) =>
  run('chronicle.list', { limit: 500 })
    .lines.filter(({ entry }) => entry.kind === kind)
    .reverse()
const barsOf = ({ run }) =>
  run('clock.timeline', { days: 3 })[0].stretches.map(
    ({ kind, begins, ends }) => `${kind} ${begins / HOUR}–${ends / HOUR}`,
  )

test('out of food, a march with camps stops once, goes on, and camps again once fed', async () => {
  const week = await weekCampaign()
  const { run } = week
  run('group.supply', { id: 'party', store: 'rations', by: 1 })
  const plan = { to: south(8), pace: 'camping' }
  const { hungry } = run('travel.forecast', plan)
  expect(run('travel.march', plan)).toMatchObject({
    reached: hungry.time,
    stops: [{ reason: 'hungry' }],
  })
  expect(run('travel.forecast', {})).toMatchObject({
    pace: 'camping',
    hungry: null,
    rations: { needed: 8 },
  })
  expect(run('travel.march', { pace: 'camping', oneHex: true }).reached).toBe(
    hungry.time + 4 * HOUR,
  )
  expect(written(week, 'starving')).toHaveLength(1)

  run('group.supply', { id: 'party', store: 'rations', by: 40 })
  expect(run('travel.forecast', {}).camps.length).toBeGreaterThan(0)
})

test.each([7, 8, 20])(
  'with hexes of %i hours, an overloaded hero tires at 12 and 16',
  async (hexHours) => {
    const week = await weekCampaign({ hexHours })
    const { legs } = week.run('travel.forecast', { to: south(3) })
    week.run('travel.march', { to: south(3) })
    const ofTalen = (list) =>
      list
        .filter(({ who }) => who.id === week.talen)
        .map(({ level, time }) => [level, (time - DEPARTURE) / HOUR])
    const told = written(week, 'tired').map(({ at, entry }) => ({ ...entry, time: at }))
    expect(ofTalen(told)).toEqual([
      ['fatigued', 12],
      ['exhausted', 16],
    ])
    expect(ofTalen(legs.flatMap(({ tires }) => tires))).toEqual(ofTalen(told))
  },
)

test('a halted party has nothing ahead on the timeline, and a rest parts its hex in two', async () => {
  const week = await weekCampaign()
  week.run('group.supply', { id: 'party', store: 'rations', by: 1 })
  week.run('travel.march', { to: south(2), oneHex: true })
  expect(barsOf(week)).toEqual(['march 6–10'])
  week.run('travel.order', {})
  pass(week, 1)
  week.run('camp.rest', {})
  week.run('travel.march', {})
  expect(barsOf(week).sort()).toEqual(['camp 11–19', 'march 10–11', 'march 19–22', 'march 6–10'])
})

test('a scout’s forecast has the way back and its food', async () => {
  const week = await weekCampaign()
  const groupId = sendSquad(week)
  const forecast = week.run('travel.forecast', {
    groupId,
    task: { kind: 'scout', returns: true },
    to: south(3),
  })
  expect(forecast).toMatchObject({
    goal: { label: '0305' },
    turns: 18 * HOUR,
    arrives: 38 * HOUR,
    rations: { needed: 8 },
  })
  expect(forecast.legs.at(-1).hex).toEqual(START)
})

test('a patrol is headed by its far end, and bound for the end that it is going to', async () => {
  const week = await weekCampaign()
  const { campaign, run } = week
  const groupId = sendSquad(week, { task: { kind: 'patrol' }, to: south(2) })
  run('chronicle.edit', { id: written(week, 'ordered')[0].id, changes: { secret: false } })
  const ends = () => [
    run('travel.forecast', { groupId }).goal.label,
    groupIn(campaign, groupId).destination.label,
  ]
  expect(ends()).toEqual(['0304', '0304'])
  expect(run('post.draft', { dialect: 'text', language: 'en' }).text).toContain('bound for 0304')
  pass(week, 8)
  expect(ends()).toEqual(['0304', '0302'])
})

test('a journey of over a year is refused as that', async () => {
  const { campaign, run } = await weekCampaign()
  run('terrain.edit', { id: 'plains', changes: { hours: 240 } })
  run('group.edit', { id: 'party', changes: { hexHours: 40 } })
  expect(refusalOf(campaign, 'travel.forecast', { to: south(4) })).toBe('tooFar')
})

test('a prepared encounter whose time has passed meets a party that waits in its hex', async () => {
  const week = await weekCampaign()
  week.run('prepared.create', { name: 'Boss', site: { mapId: week.map, hex: START }, at: 0 })
  const { reached, stops } = pass(week, 5)
  expect([reached, stops[0].reason]).toEqual([DEPARTURE, 'encounter'])
  week.run('encounter.close', { id: stops[0].encounterId, outcome: 'cancelled' })
  expect(pass(week, 5).stops).toEqual([])
})

test.each([
  ['fled', false],
  ['lost', false],
  ['won', true],
])('one that is %s counts as played: %s', async (outcome, used) => {
  const { run, map } = await weekCampaign()
  run('prepared.create', { name: 'Boss', site: { mapId: map, hex: south(1) } })
  const [{ encounterId: id }] = run('travel.march', { to: south(1) }).stops
  run('encounter.close', { id, outcome })
  expect(run('prepared.list', {})).toMatchObject([{ used }])
  run('travel.march', { to: START })
  expect(run('travel.march', { to: south(1) }).stops[0].reason).toBe(used ? 'arrived' : 'encounter')
})

test('a battlefield pays once, on its page or on a report, and not again when reopened', async () => {
  const week = await weekCampaign()
  const { campaign, run } = week
  const { id } = run('encounter.create', {})
  run('encounter.close', { id, outcome: 'won', salvage: true })
  sendSquad(week, { task: { kind: 'salvage', minutes: HOUR }, to: START })
  pass(week, 1)
  expect(run('report.list', {})).toMatchObject([{ awaitsTakings: true }])
  run('encounter.salvage', { id, takings: 50 })
  const [report] = run('report.list', {})
  expect(report.awaitsTakings).toBe(false)
  expect(refusalOf(campaign, 'report.collect', { id: report.id, takings: 50 })).toBe('noSalvage')
  run('encounter.reopen', { id })
  run('encounter.close', { id, outcome: 'won', salvage: true })
  expect(refusalOf(campaign, 'encounter.salvage', { id, takings: 50 })).toBe('noSalvage')
})

test('reports stay in order of time when the clock is set back', async () => {
  const week = await weekCampaign()
  for (const time of [100 * HOUR, DEPARTURE]) {
    week.run('clock.set', { time })
    sendSquad(week, { to: south(1) })
    pass(week, 4)
  }
  expect(week.run('report.list', {}).map(({ at }) => at / HOUR)).toEqual([10, 104])
})

test('what a part of the party did stays the party’s once it has rejoined', async () => {
  const { campaign, run, irma } = await weekCampaign()
  const { id: session } = run('session.create', { name: 'Apart' })
  run('session.start', { id: session })
  const groupId = run('group.split', { id: 'party', name: 'Envoy', heroIds: [irma] }).id
  run('travel.march', { groupId, to: START, via: [south(1)] })
  const { id } = run('encounter.create', { groupId, title: 'Bandits' })
  run('encounter.close', { id, outcome: 'won' })
  run('group.merge', { id: groupId, intoId: 'party' })

  const post = (section) => run('post.draft', { dialect: 'text', sections: [section] }).text
  expect(post('fights')).toContain('Bandits')
  expect(post('squads')).not.toMatch(/Bandits|Envoy/)
  expect(run('session.recap', { id: session }).hexes).toBe(2)
  expect(refusalOf(campaign, 'encounter.reopen', { id })).toBeUndefined()
})

test('no event is rolled in a friendly city, and the safest way goes through it', async () => {
  const { run, map: mapId } = await weekCampaign({ eventFrom: 1 })
  const [city, beyond] = [
    { col: 3, row: 1 },
    { col: 4, row: 1 },
  ]
  run('place.create', { mapId, name: 'Drezen', hex: city, safe: true })
  const { legs } = run('travel.forecast', { to: beyond, prefer: 'safest' })
  expect(legs.map(({ hex, eventChance }) => [hex, eventChance])).toEqual([
    [city, 0],
    [beyond, 1],
  ])
  expect(run('travel.march', { to: city }).stops).toMatchObject([{ reason: 'arrived' }])
})

test('a hero on foot sets the riders’ pace, and alone tires as a walker', async () => {
  const { campaign, run, irma, veil } = await weekCampaign({
    walkingHexHours: 6,
    walkingTiresAfter: 10,
  })
  run('group.setOnFoot', { heroId: irma, onFoot: true })
  const { arrives, onFoot } = run('travel.forecast', { to: south(2) })
  expect([arrives, onFoot]).toEqual([18 * HOUR, ['Irma']])
  expect(run('travel.march', { to: south(2) }).reached).toBe(arrives)
  expect(heroIn(campaign, irma).fatigue).toMatchObject({ level: 'fatigued', hours: 2 })
  expect(heroIn(campaign, veil).fatigue).toEqual({ level: 'fresh', hours: 12, lasts: 20 })

  const minutesOf = (groupId) =>
    run('travel.forecast', { groupId, to: south(3) }).legs[0].minutes / HOUR
  const groupId = run('group.split', { id: 'party', name: 'Afoot', heroIds: [irma] }).id
  expect([minutesOf('party'), minutesOf(groupId)]).toEqual([4, 6])
  run('group.setOnFoot', { heroId: irma, onFoot: false })
  run('group.merge', { id: groupId, intoId: 'party' })
  expect(minutesOf('party')).toBe(4)
})

test('a walker over twice their capacity stops the party, and is named; a rider does not', async () => {
  const week = await weekCampaign()
  const { campaign, run, irma } = week
  run('hero.edit', { id: irma, changes: { unlistedLoad: 200 } })
  run('travel.order', { to: south(2) })
  run('group.setOnFoot', { heroId: irma, onFoot: true })
  expect(refusalOf(campaign, 'travel.forecast', {})).toBe('cannotWalk')
  expect(pass(week, 4).stops).toEqual([{ reason: 'blocked', groupId: 'party', subject: 'Irma' }])
  expect(written(week, 'blocked')).toMatchObject([{ entry: { stuck: 'Irma' } }])
})

import { assembleLayers } from '@api/world/map-cells'
import { DAY } from '@rules/calendar/time'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { quietRegion } from '../../support/atlas'
import { groupIn, stateOf } from '../../support/campaigns'
import { retcon, stepsOf } from '../../support/retcons'

describe.each(SYSTEMS)('in %s', (system) => {
  test('a rumour puts its place on the players’ map, and a false one reads the same', () => {
    const { run, make, place, one, told, undo, refusal, mapId } = quietRegion(system)
    const [inn, lair] = [place('Inn', 0, 0), place('Lair', 4, 6, { renown: 'hidden' })]
    const seen = () => run('player.map', { id: mapId }).places.map(({ name }) => name)

    for (const truth of [true, false]) {
      const id = make('rumour', { name: 'Gold lies there.', targetId: lair, truth })
      expect(seen()).toEqual(['Inn'])
      run('rumour.hear', { id })
      expect(seen()).toEqual(['Inn', 'Lair'])
      expect(one('rumour', id).heardInId).toBe(inn)
      expect(told().at(-1)).toBe(
        'Word goes round: “Gold lies there”. New on the map: Lair, hex 0507.',
      )
      expect(refusal('rumour.hear', { id })).toBe('rumourHeard')
      undo()
    }
  })

  test('a quest names its giver and its pay only if it is taken openly', () => {
    const { run, make, one, told, undo } = quietRegion(system)
    const giverId = make('person', { name: 'Agnia' })
    const reward = { xp: 4, coins: '2d6*10', items: ['Bell tongue'] }
    const id = make('quest', { name: 'The bell', giverId, reward })
    const seen = () => [told().at(-1), one('person', giverId).known]

    run('quest.setState', { id, state: 'open', openly: true })
    expect(seen()).toEqual([
      'The quest “The bell” is taken. From: Agnia. Promised: 20 to 120 coins and Bell tongue.',
      true,
    ])
    undo()
    run('quest.setState', { id, state: 'open' })
    expect(seen()).toEqual(['The quest “The bell” is taken.', false])
  })

  test('a quest’s term runs from its taking and stops the clock once; its reward is paid once', () => {
    const { campaign, run, make, one, now, told, undo, refusal } = quietRegion(system)
    const reward = { xp: 4, coins: '300', items: ['Bell tongue'] }
    const id = make('quest', { name: 'The bell', goal: 'Still it', term: 120, reward })
    expect(run('clock.advance', { minutes: 180 }).stops).toEqual([])

    run('quest.setState', { id, state: 'open' })
    const due = now() + 120
    expect(told().at(-1)).toBe('The quest “The bell” is taken. Still it. Time allowed: 2 h.')
    expect(run('clock.advance', { minutes: DAY })).toEqual({
      reached: due,
      stops: [{ reason: 'deadline', subject: 'The bell' }],
    })
    expect(run('clock.advance', { minutes: 60 }).stops).toEqual([])
    run('quest.edit', { id, changes: { dueAt: now() + 60 } })
    expect(run('clock.advance', { minutes: DAY }).stops).toHaveLength(1)

    const before = stateOf(campaign)
    run('quest.pay', { id })
    expect(one('quest', id)).toMatchObject({ state: 'done', paid: true })
    expect(groupIn(campaign).treasury).toBe(300)
    expect(told().join(' ')).toMatch(/“The bell” is done.*\b4\b.*300.*Bell tongue/)
    expect(refusal('quest.pay', { id })).toBe('questPaid')
    undo()
    expect(stateOf(campaign)).toEqual(before)
  })

  test('a step of a plan stops the clock, does nothing unasked, and then does all its deeds', () => {
    const { campaign, run, make, place, one, now, told, undo, refusal, mapId } = quietRegion(system)
    const ford = place('Ford', 8, 2)
    const groupId = make('group', { name: 'Host', kind: 'enemy', rollsEvents: false })
    run('group.place', { id: groupId, mapId, hex: { col: 8, row: 8 } })
    const zoneId = make('zone', { name: 'Blight' })
    run('map.paint', { mapId, brush: { layer: 'zone', id: zoneId }, hexes: [{ col: 4, row: 4 }] })
    const blighted = () =>
      assembleLayers({ cols: 9, rows: 9 }, run('map.cells', { id: mapId })).zone.filter(Boolean)
        .length
    const rumourId = make('rumour', { name: 'They are coming', afoot: false })
    const factionId = make('faction', { name: 'Choir', forceIds: [groupId] })
    const deeds = [
      { kind: 'march', groupId, placeId: ford },
      { kind: 'grow', zoneId, hexes: 2 },
      { kind: 'seize', placeId: ford },
      { kind: 'rumour', rumourId },
    ]
    const at = now() + 90
    const { id } = run('plan.add', { factionId, text: 'The host moves', at, deeds })

    const stops = [{ reason: 'plan', subject: 'Choir' }]
    expect(run('travel.march', { to: { col: 0, row: 3 } })).toEqual({ reached: at, stops })
    expect([one('plan', id).state, blighted()]).toEqual(['due', 1])
    run('plan.edit', { id, changes: { at: at + 30 } })
    expect(run('clock.advance', { minutes: DAY })).toEqual({ reached: at + 30, stops })

    const [before, read] = [stateOf(campaign), told()]
    run('plan.carryOut', { id })
    expect(groupIn(campaign, groupId).route.at(-1)).toEqual({ col: 8, row: 2 })
    expect(blighted()).toBe(1 + 6 + 12)
    expect(one('place', ford).factionId).toBe(factionId)
    expect(one('rumour', rumourId)).toMatchObject({ afoot: true, heardAt: null })
    expect(told()).toEqual(read)
    expect(refusal('plan.carryOut', { id })).toBe('stepSettled')
    undo()
    expect(stateOf(campaign)).toEqual(before)

    run('place.remove', { id: ford })
    expect(one('plan', id).deeds.map(({ kind }) => kind)).toEqual(['grow', 'rumour'])
    run('plan.carryOut', { id })
    expect(blighted()).toBe(19)
  })
})

test('what names a deleted thing reads as empty, and undo joins them again', () => {
  const { run, make, place, one, undo, refusal, heroId } = quietRegion()
  const factionId = make('faction', { name: 'Choir' })
  const placeId = place('Chapel', 1, 1, { factionId })
  const sister = make('person', { name: 'Agnia', placeId, factionId })
  const ties = [sister, heroId].map((toId) => ({ toId, label: 'pupil' }))
  const novice = make('person', { name: 'Lis', ties })
  const quest = make('quest', { name: 'The bell', giverId: sister, targetId: placeId })
  const all = () => ['place', 'person', 'quest'].map((kind) => run(`${kind}.list`))
  const before = all()

  run('faction.remove', { id: factionId })
  expect([one('place', placeId).factionId, one('person', sister).factionId]).toEqual([null, null])
  run('person.remove', { id: sister })
  expect(one('person', novice).ties).toEqual([ties[1]])
  expect(one('quest', quest)).toMatchObject({ giverId: null, targetId: placeId })
  expect(refusal('rumour.create', { name: 'She lives', targetId: sister })).toBe('notFound')
  undo()
  undo()
  expect(all()).toEqual(before)
})

test('a force serves one faction, and a party none', () => {
  const { run, make, refusal } = quietRegion()
  const forceIds = [make('group', { name: 'Host', kind: 'enemy' })]
  for (const name of ['Choir', 'Crown']) make('faction', { name, forceIds })
  expect(run('faction.list').map((each) => each.forceIds)).toEqual([[], forceIds])
  expect(refusal('faction.create', { name: 'Us', forceIds: ['party'] })).toBe('partyInFaction')
})

test('the forecast names the places on the way, and the players’ chronicle no hidden one', () => {
  const { run, place, told } = quietRegion()
  place('Mill', 0, 1)
  place('Den', 0, 2, { renown: 'hidden' })
  const plan = { to: { col: 0, row: 3 } }
  expect(run('travel.forecast', plan).legs.map(({ places }) => places)).toMatchObject([
    [{ name: 'Mill', hidden: false }],
    [{ name: 'Den', hidden: true }],
    [],
  ])
  run('travel.march', plan)
  expect(
    told()
      .join(' ')
      .match(/Mill|Den/g),
  ).toEqual(['Mill'])
})

test('by the house rule, a party stops at a place on its way, the first time only', () => {
  const { run, place, now } = quietRegion()
  run('campaign.setRules', { changes: { stopsAtPlaces: true, hexHours: 1, walkingHexHours: 1 } })
  place('Den', 0, 1, { renown: 'hidden' })
  place('Mill', 0, 2)
  const marchTo = (row) => run('travel.march', { to: { col: 0, row } }).stops
  const { arrives } = run('travel.forecast', { to: { col: 0, row: 2 } })

  expect(marchTo(2)).toEqual([{ reason: 'place', subject: 'Den' }])
  expect(run('travel.march').stops).toMatchObject([{ reason: 'arrived' }])
  expect(now()).toBe(arrives)
  for (const row of [3, 0]) expect(marchTo(row)).toMatchObject([{ reason: 'arrived' }])
})

test('a retcon that moves the taking of a quest moves its term, and keeps what was written since', () => {
  const { campaign, run, make, one, now, told } = quietRegion()
  const began = now()
  const id = make('quest', { name: 'The bell', term: DAY, texts: { secret: 'A trap' } })
  run('prose.save', { ownerId: id, audience: 'secret', text: 'No trap after all' })
  run('quest.setState', { id, state: 'open' })
  const step = stepsOf(campaign).find(({ name }) => name === 'quest.create').id
  const command = { name: 'clock.advance', input: { minutes: 120 } }

  const { consequences } = retcon(campaign, [{ action: 'insertBefore', step, ...command }])
  expect(JSON.stringify(consequences)).toContain('quest: due')
  expect(told().at(-1)).toContain('Time allowed: 1 day.')
  expect(one('quest', id).dueAt).toBe(began + 120 + DAY)
  expect(run('prose.get', { ownerId: id }).secret).toBe('No trap after all')
})

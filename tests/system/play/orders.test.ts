import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { groupIn, refusalOf } from '../../support/campaigns'
import { south, START } from '../../support/week'
import { sendSquad, weekCampaign } from '../../support/week-campaign'

const pass = ({ run }, hours) => run('clock.advance', { minutes: hours * HOUR })
const reportsOf = ({ run }) => run('report.list', {}).map(({ entry }) => entry)

test('a squad’s arrival is a report, and stops the clock only for a GM who waits', async () => {
  const week = await weekCampaign()
  sendSquad(week, { to: south(1) })
  sendSquad(week, { to: south(3) })
  expect(pass(week, 5)).toEqual({ reached: 11 * HOUR, stops: [] })
  expect(reportsOf(week)).toMatchObject([{ kind: 'arrived' }])
  expect(week.run('clock.wait', {}).reached).toBe(18 * HOUR)
  expect(refusalOf(week.campaign, 'clock.wait', {})).toBe('nothingToAwait')
})

test('salvagers ride, work, and bring their takings to the treasury once', async () => {
  const week = await weekCampaign()
  sendSquad(week, { task: { kind: 'salvage', minutes: 8 * HOUR }, to: south(1) })
  expect(week.run('clock.wait', {}).reached).toBe(18 * HOUR)
  const [{ id }] = week.run('report.list', {})
  week.run('report.collect', { id, takings: 120 })
  expect(groupIn(week.campaign).treasury).toBe(120)
  expect(refusalOf(week.campaign, 'report.collect', { id, takings: 120 })).toBe('notFound')
})

test('a patrol goes to and fro, and camps and eats by itself', async () => {
  const week = await weekCampaign()
  const id = sendSquad(week, { task: { kind: 'patrol' }, to: south(2) })
  const rows = Array.from({ length: 8 }, () => pass(week, 4) && groupIn(week.campaign, id).hex.row)
  expect(rows).toEqual([2, 3, 2, 1, 1, 1, 2, 3])
  expect(groupIn(week.campaign, id).rations).toBe(72)
})

test('a follower keeps abreast of its leader, and nobody follows in a ring', async () => {
  const week = await weekCampaign()
  const id = sendSquad(week, { task: { kind: 'follow', targetId: 'party' } })
  week.run('travel.march', { to: south(3) })
  expect(groupIn(week.campaign, id).hex).toEqual(south(3))
  const task = { kind: 'follow', targetId: id }
  expect(refusalOf(week.campaign, 'travel.order', { task })).toBe('followsItself')
})

test('a far follower keeps its way while the leader moves a little, and still comes up with it', async () => {
  const { campaign, run } = await weekCampaign()
  run('campaign.setRules', { changes: { eventFrom: 21 } })
  const { id: mapId } = run('map.create', { name: 'Steppe', cols: 8, rows: 41 })
  const [leader, groupId] = [40, 0].map((row) => {
    const { id } = run('group.create', { name: `From ${row}` })
    run('group.place', { id, mapId, hex: { col: 0, row } })
    return id
  })
  run('travel.order', { groupId, task: { kind: 'follow', targetId: leader } })
  run('travel.order', { groupId: leader, to: { col: 6, row: 40 } })
  pass({ run }, 5)
  expect(groupIn(campaign, groupId).route.at(-1)).toEqual({ col: 0, row: 40 })
  pass({ run }, 30 * 24)
  expect(groupIn(campaign, groupId).hex).toEqual({ col: 6, row: 40 })
})

test('scouts report places and forces in sight, but no hidden place, and come back', async () => {
  const week = await weekCampaign()
  week.run('place.create', { mapId: week.map, hex: south(4), name: 'Ruin' })
  week.run('place.create', { mapId: week.map, hex: south(3), name: 'Lair', renown: 'hidden' })
  sendSquad(week, null, { kind: 'enemy', name: 'Horde', hex: south(4) })
  const id = sendSquad(week, { task: { kind: 'scout', returns: true }, to: south(2) })
  pass(week, 16)
  expect(reportsOf(week)[0]).toMatchObject({ places: ['Ruin'], forces: [{ name: 'Horde' }] })
  expect(groupIn(week.campaign, id)).toMatchObject({ hex: START, order: null })
})

test('the order to return leads to where the squad was first set down', async () => {
  const week = await weekCampaign()
  const groupId = sendSquad(week, { to: south(2) })
  pass(week, 8)
  week.run('travel.march', { groupId, task: { kind: 'return' } })
  expect(groupIn(week.campaign, groupId).hex).toEqual(START)
})

test.each([
  ['in the same hex', 4, 14],
  ['head on', 1, 10],
])('meeting an enemy %s stops time and holds both', async (_, apart, hour) => {
  const week = await weekCampaign()
  const force = { kind: 'enemy', name: 'Horde', strength: 9, hex: south(apart) }
  const forceId = sendSquad(week, { to: { ...START, row: 0 } }, force)
  expect(week.run('travel.march', { to: south(6) }).reached).toBe(hour * HOUR)
  const [{ id, ...encounter }] = week.run('encounter.list', {})
  expect(encounter).toMatchObject({ title: 'Horde', rating: 9, forceId })
  expect(groupIn(week.campaign, forceId).heldBy).toBe(id)
  week.run('encounter.close', { id, outcome: 'won', forceLosses: 3, routed: true })
  expect(groupIn(week.campaign, forceId)).toMatchObject({ headcount: 5, hex: null })
})

test('an enemy moves in secret and clears no fog', async () => {
  const { run } = await weekCampaign()
  const map = run('map.create', { name: 'Fog', cols: 9, rows: 9, fogged: true }).id
  const before = run('chronicle.list', {}).total
  sendSquad({ run, map }, { to: south(5) }, { kind: 'enemy' })
  pass({ run }, 40)
  const { lines } = run('chronicle.list', {})
  expect(new Set(lines.slice(0, -before).map(({ secret }) => secret))).toEqual(new Set([true]))
  expect(run('map.cells', { id: map })).toEqual([])
})

test('a squad splits and merges without losing a head or a ration', async () => {
  const week = await weekCampaign()
  const id = sendSquad(week, null, { rations: 21 })
  const part = week.run('group.split', { id, name: 'Vanguard', headcount: 3 }).id
  expect(groupIn(week.campaign, part)).toMatchObject({ headcount: 3, rations: 7, hex: START })
  week.run('group.merge', { id: part, intoId: id })
  expect(groupIn(week.campaign, id)).toMatchObject({ headcount: 8, rations: 21 })
})

test('the party splits, only the riders tire, and it rejoins in one hex', async () => {
  const { campaign, run, irma } = await weekCampaign()
  const groupId = run('group.split', { id: 'party', name: 'Envoy', heroIds: [irma] }).id
  run('travel.march', { groupId, to: south(5) })
  const moved = run('hero.list', {}).map(({ fatigue }) => fatigue.level)
  expect(moved).toEqual(['fatigued', 'fresh', 'fresh', 'fresh'])
  expect(refusalOf(campaign, 'group.merge', { id: 'party', intoId: groupId })).toBe('notTogether')
  run('travel.march', { to: south(5) })
  run('group.merge', { id: 'party', intoId: groupId })
  expect(run('group.list', {})).toMatchObject([{ id: 'party', appetite: 4, rations: 3 }])
})

test('a group set down on its route goes on from there', async () => {
  const { campaign, run, map } = await weekCampaign()
  run('travel.order', { to: south(5) })
  run('group.place', { id: 'party', mapId: map, hex: south(3) })
  expect(groupIn(campaign).route).toEqual([south(4), south(5)])
})

test('a city takes typed times and rolls nothing', async () => {
  const { campaign, run } = await weekCampaign({ eventFrom: 1 })
  const mapId = run('map.create', { name: 'City', cols: 9, rows: 9, manual: true }).id
  run('travel.march', { task: { kind: 'passage', minutes: 30, mapId }, to: south(1) })
  expect(refusalOf(campaign, 'travel.march', { to: south(5) })).toBe('typedTime')
  const { reached } = run('travel.march', { task: { kind: 'passage', minutes: 45 }, to: south(5) })
  expect([reached, run('encounter.list', {})]).toEqual([7.25 * HOUR, []])
  expect(groupIn(campaign)).toMatchObject({ mapId, hex: south(5) })
})

test('a countdown fills with time, and only its end stops the clock', async () => {
  const week = await weekCampaign()
  week.run('deadline.create', { name: 'Rite', segments: 3, every: 10 * HOUR })
  expect(pass(week, 15).stops).toEqual([])
  expect(week.run('deadline.list', {})).toMatchObject([{ filled: 1, endsAt: 36 * HOUR }])
  expect(pass(week, 100)).toMatchObject({
    reached: 36 * HOUR,
    stops: [{ reason: 'deadline', subject: 'Rite' }],
  })
})

test('the timeline shows what was done and what the orders will bring', async () => {
  const week = await weekCampaign()
  sendSquad(week, { to: south(5) })
  pass(week, 6)
  const [, { stretches }] = week.run('clock.timeline', { days: 3 })
  expect(stretches.map(({ kind, ends }) => `${kind} ${ends / HOUR}`).join()).toBe(
    'march 10,march 14,march 18,march 22,camp 30,march 34',
  )
})

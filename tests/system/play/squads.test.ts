import { expect, test } from 'vitest'
import { at, borderland } from '../../support/marches'

const kindsOf = (reports) => reports().map(({ entry }) => entry.kind)

function supplyRun(task = {}, stores = 1000) {
  const land = borderland()
  const holdingId = land.hold(at(2), { rations: stores })
  const id = land.raise(at(1), { name: 'Carts', headcount: 10, rations: 0 })
  const targetId = land.raise(at(7), { rations: 0 })
  const plan = { groupId: id, task: { kind: 'supply', holdingId, targetId, ...task } }
  return {
    ...land,
    id,
    holdingId,
    targetId,
    plan,
    stores: () => land.run('holding.list', {})[0].rations,
  }
}

test('a supply run loads, catches up with a group on the move, and comes home, as foretold', () => {
  const { id, run, plan, targetId, group, pass, reports, stores } = supplyRun()
  run('travel.order', { groupId: targetId, to: at(9) })
  const { arrives, supply, legs } = run('travel.forecast', plan)
  expect([supply, legs.at(-1).hex]).toMatchObject([{ kind: 'transferred', amount: 200 }, at(9)])
  expect(run('travel.march', plan).reached).toBe(arrives)
  expect(reports().at(-1).entry).toEqual(supply)
  expect(group(targetId).rations).toBe(200)

  expect(pass(60).stops).toEqual([])
  expect(group(id)).toMatchObject({ hex: at(2), order: null })
  const meals = run('chronicle.list', { limit: 1000 }).lines.filter(
    ({ entry }) => entry.kind === 'squadRested',
  )
  expect(meals.every(({ entry }) => entry.fed)).toBe(true)
  expect(stores() + group(id).rations + 200 + meals.length * 10).toBe(1000)
})

test('a repeated run waits at the holding until the group runs low', () => {
  const { id, run, plan, targetId, group, pass } = supplyRun({ load: 50, repeats: true })
  run('travel.order', plan)
  pass(200)
  expect([group(id).errand.stage, group(targetId).rations]).toEqual(['waiting', 50])
  expect(run('travel.forecast', { groupId: id }).legs).toEqual([])
  run('group.supply', { id: targetId, store: 'rations', by: -1 })
  pass(200)
  expect(group(targetId).rations).toBe(99)
})

test('a run from bare stores says so beforehand, and ends in a report', () => {
  const { id, run, plan, pass, group, reports } = supplyRun({}, 5)
  expect(run('travel.forecast', plan).supply).toMatchObject({
    kind: 'supplyFailed',
    cause: 'empty',
  })
  run('travel.order', plan)
  expect(pass(9).stops).toEqual([])
  expect([kindsOf(reports), group(id).order]).toEqual([['supplyFailed'], null])
})

test('only a squad carries supplies, from a holding of ours to a friend', () => {
  const { id, run, plan, holdingId, enemy, refusal } = supplyRun()
  const to = (targetId) => ({ ...plan, task: { ...plan.task, targetId } })
  expect(refusal('travel.order', { ...plan, groupId: 'party' })).toBe('notCarrier')
  expect(refusal('travel.order', to(id))).toBe('notCarrier')
  expect(refusal('travel.order', to(enemy(at(12))))).toBe('notCarrier')
  run('holding.edit', { id: holdingId, changes: { owner: 'enemy' } })
  expect(refusal('travel.order', plan)).toBe('notOurHolding')
})

test('orders are taken up in turn, when the outlook said, with one report at the end', () => {
  const { run, raise, group, pass, reports } = borderland()
  const groupId = raise(at(1), { rations: 60 })
  for (const row of [4, 2]) run('squad.queue', { groupId, to: at(row) })
  const outlook = run('squad.outlook', { groupId, to: at(9) })
  run('squad.queue', { groupId, to: at(9) })
  expect(run('squad.outlook', { groupId })).toEqual(outlook)
  expect(outlook.routes.map(({ length }) => length)).toEqual([2, 7])

  while (group(groupId).order ?? group(groupId).queue[0]) pass(100)
  const times = (matches) =>
    run('chronicle.list', { limit: 1000 })
      .lines.filter(({ entry }) => matches(entry))
      .map((line) => line.at)
      .sort((a, b) => a - b)
  expect(times(({ kind }) => kind === 'ordered').slice(1)).toEqual(outlook.begins)
  expect(times(({ fed }) => fed === false)[0]).toBe(outlook.hungryAt)
  expect(reports()).toMatchObject([{ at: outlook.ends, entry: { kind: 'arrived' } }])
})

test('a queue is reordered, follows a resize, drops what cannot be done, and ends at a halt', () => {
  const { run, raise, mapId, group, pass, reports, refusal } = borderland()
  const groupId = raise(at(1))
  const rows = () => group(groupId).queue.map(({ to }) => to.row)
  for (const row of [2, 3, 2, 5]) run('squad.queue', { groupId, to: at(row) })
  expect(refusal('squad.queue', { groupId, to: at(5) })).toBe('alreadyThere')
  run('squad.queue', { groupId, to: at(8), task: { kind: 'patrol' } })
  expect(refusal('squad.queue', { groupId, to: at(9) })).toBe('endlessOrder')
  expect(refusal('squad.reorder', { groupId, index: 3, toIndex: 0 })).toBe('endlessOrder')
  expect(refusal('squad.unqueue', { groupId, index: 4 })).toBe('noSuchOrder')
  run('squad.unqueue', { groupId, index: 0 })
  run('map.resize', { id: mapId, top: 2 })
  expect(rows()).toEqual([4, 7, 10])
  expect(run('squad.outlook', { groupId }).begins[0]).toBeNull()

  expect(pass(5).stops).toEqual([])
  expect([kindsOf(reports), rows()]).toEqual([['orderDropped'], [10]])
  run('travel.halt', { groupId })
  expect(group(groupId)).toMatchObject({ order: null, queue: [] })
})

test('recruits are bought in a holding, up to the full number, and bring strength back', () => {
  const { run, raise, hold, group, refusal } = borderland({ rules: { recruitPrice: 7 } })
  const id = raise(at(2))
  run('group.lose', { id, losses: 40 })
  run('group.supply', { id: 'party', store: 'treasury', by: 250 })
  expect(refusal('squad.recruit', { id, heads: 1 })).toBe('notInHolding')
  hold(at(2))
  expect(refusal('squad.recruit', { id, heads: 41 })).toBe('overFull')
  expect(refusal('squad.recruit', { id, heads: 36 })).toBe('notEnoughCoins')
  run('squad.recruit', { id, heads: 30 })
  expect(group(id)).toMatchObject({ headcount: 50, strength: 5, fullHeadcount: 60 })
  expect(group('party').treasury).toBe(40)
})

test('the GM’s own figures stand, and a split makes no strength out of nothing', () => {
  const { run, raise, group, refusal } = borderland()
  const id = raise(at(2))
  run('group.lose', { id, losses: 30 })
  run('group.edit', { id, changes: { strength: 4 } })
  expect(group(id)).toMatchObject({ strength: 4, fullStrength: 8, fullHeadcount: 60 })
  expect(refusal('group.edit', { id, changes: { fullHeadcount: 29 } })).toBe('belowHeadcount')
  const part = run('group.split', { id, name: 'Van', headcount: 15 }).id
  expect([group(id).strength, group(part).strength]).toEqual([2, 2])
  run('group.merge', { id: part, intoId: id })
  expect(group(id)).toMatchObject({
    headcount: 30,
    strength: 4,
    fullStrength: 8,
    fullHeadcount: 60,
  })
})

test('the risk of a way is shown before the order, and on the dashboard after it', () => {
  const { run, raise, enemy, zoneId } = borderland()
  run('zone.edit', { id: zoneId, changes: { maxRating: 2 } })
  const groupId = raise(at(1), { strength: 1, headcount: 100 })
  const { risk } = run('travel.forecast', { groupId, to: at(3) })
  // Each hex has an event one time in four. A rating of 1 is beaten on 10, and of 2 on 11.
  const [defeat, losses] = [(0.45 + 0.5) / 2, (0.55 * 5 + 0.45 * 15 + 0.5 * 10 + 0.5 * 30) / 2]
  expect(risk.defeat).toBeCloseTo(1 - (1 - defeat / 4) ** 2)
  expect(risk.losses).toBeCloseTo(losses / 2)
  expect(risk.asks).toBeCloseTo(1 - (7 / 8) ** 2)
  expect(run('squad.risks', {})).toEqual({})
  run('travel.order', { groupId, to: at(3) })
  expect(run('squad.risks', {})).toEqual({ [groupId]: risk })
  enemy(at(2))
  expect(run('squad.risks', {})[groupId]).toMatchObject({
    asks: 1,
    maxRating: 6,
    forces: [{ name: 'Horde' }],
  })
})

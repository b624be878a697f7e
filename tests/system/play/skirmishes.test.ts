import { seededDice } from '@main/engine/seeded-dice'
import { range, sum } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { SYSTEMS, windowRulesOf } from '@rules/systems'
import { expect, test } from 'vitest'
import { seededWorld, stateOf } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { at, borderland } from '../../support/marches'
import { retcon } from '../../support/retcons'

function marching(fields, options) {
  const land = borderland(options)
  const id = land.raise(at(2), fields)
  land.run('travel.order', { groupId: id, to: at(6) })
  return { ...land, id }
}
const meeting = ({ mapId }, id, row, face) => ({
  [`meeting/${id}/${mapId}/0,${row}/1/skirmish`]: [face],
})
const postOf = ({ run }) => run('post.draft', { dialect: 'text' }).text
const deskNews = ({ run }) => JSON.stringify(deskOf(run).facts())

test('a squad fights alone, stops no clock, falls back when beaten, and tries again', () => {
  const { id, pass, event, group, reports } = marching()
  expect(pass(4, event(id, 3, 6, 9)).stops).toEqual([])
  expect(group(id)).toMatchObject({ hex: at(2), headcount: 51, strength: 5, fullStrength: 6 })
  expect(reports()).toMatchObject([
    { entry: { degree: 'failure' }, details: [{ headcount: { after: 51 } }], isUntold: true },
  ])
  pass(24)
  expect(group(id)).toMatchObject({ hex: at(6), order: null })
})

test.each([
  [{ kind: 'ask' }, 1, 'asks'],
  [null, 6, 'skirmish'],
  [null, 7, 'asks'],
  [{ kind: 'alone', upTo: 8 }, 8, 'skirmish'],
  [{ kind: 'alone', upTo: 2 }, 3, 'asks'],
  [{ kind: 'avoid' }, 8, 'passedBy'],
])('under the order %j, a rating of %i: %s', (fightOrder, rating, expected) => {
  const { id, pass, event, reports } = marching({ fightOrder })
  const { stops } = pass(4, event(id, 3, rating))
  expect([...stops.map(() => 'asks'), ...reports().map(({ entry }) => entry.kind)]).toEqual([
    expected,
  ])
})

test('without the house rules, a squad asks about everything and keeps its strength', () => {
  const rules = { squadsFightAlone: false, strengthFollowsLosses: false }
  const { id, run, pass, event, group } = marching({}, { rules })
  const [{ encounterId }] = pass(4, event(id, 3, 1)).stops
  run('encounter.close', { id: encounterId, outcome: 'won', losses: 30 })
  expect(group(id)).toMatchObject({ headcount: 30, strength: 6 })
})

test('the figures are the GM’s', () => {
  const rules = { skirmishBase: 0, lossOnSuccess: 50, lossOnFailure: 60, lossOnCriticalFailure: 70 }
  const { id, run, pass, event } = marching({ fightOrder: { kind: 'ask' } }, { rules })
  const [{ encounterId }] = pass(4, event(id, 3, 6)).stops
  const { chance, outcomes } = run('skirmish.preview', { id: encounterId })
  expect([chance, ...outcomes.map(({ losses }) => losses)]).toEqual([1, 0, 30, 36, 42])
})

test.each(SYSTEMS)(
  'in %s, every face does what was shown, and overruling takes it back',
  (system) => {
    const { run, raise, enemy, pass, group } = borderland({ system })
    const die = seededDice(system)
    const fields = () => ({ headcount: die(90), strength: die(25), fightOrder: { kind: 'ask' } })
    for (const row of [2, 5, 8, 11]) {
      const ours = range(die(2)).map(() => raise(at(row), fields()))
      const foe = enemy(at(row + 1), fields())
      run('travel.order', { groupId: foe, to: at(row) })
      const [{ encounterId: id }] = pass(4).stops
      const shown = run('skirmish.preview', { id })
      const standing = () =>
        [...ours, foe]
          .map(group)
          .map(({ hex, headcount, strength, order }) => ({ hex, headcount, strength, order }))
      const before = standing()
      const degrees = range(20).map((index) => {
        const { degree } = run('skirmish.fight', { id }, { dice: { skirmish: [index + 1] } })
        const outcome = shown.outcomes.find((each) => each.degree === degree)
        const after = standing()
        const dead = before.map(({ headcount }, each) => headcount - after[each].headcount)
        expect(outcome).toMatchObject({
          losses: sum(dead.slice(0, -1)),
          forceLosses: dead.at(-1),
          strength: sum(after.slice(0, -1).map(({ strength }) => strength)),
          fallsBack: after.slice(0, -1).some(({ hex }) => hex.row !== row),
        })
        run('skirmish.overrule', { id })
        expect(standing()).toEqual(before)
        return degree
      })
      for (const { degree, chance } of shown.outcomes)
        expect(degrees.filter((each) => each === degree).length / 20).toBe(chance)
      run('encounter.close', { id, outcome: 'won', routed: true })
    }
  },
)

test('a beaten force falls back and waits, and so does a squad that is beaten in mid-stride', () => {
  const land = marching({ hexHours: 10 })
  const { id, run, enemy, pass, group } = land
  const foe = enemy(at(3), { headcount: 100 })
  run('travel.order', { groupId: foe, to: at(2) })
  expect(pass(30, meeting(land, id, 2, 1)).stops).toEqual([])
  expect(group(id)).toMatchObject({ hex: at(1), halted: true, progress: 0, headcount: 51 })
  expect(group(foe)).toMatchObject({ hex: at(2), headcount: 95 })

  run('group.edit', { id, changes: { fightOrder: { kind: 'alone', upTo: 9 } } })
  run('travel.order', { groupId: id })
  pass(10, { [`meeting/${id}/${land.mapId}/0,2/2/skirmish`]: [20] })
  expect(group(foe)).toMatchObject({ hex: at(3), halted: true })
  expect(group(id).hex).toEqual(at(2))
})

test('an enemy that is wiped out leaves the map, and its pursuer stops no clock', () => {
  const land = borderland()
  const [id, foe] = [land.raise(at(2), { strength: 20 }), land.enemy(at(3), { strength: 2 })]
  land.run('travel.order', { groupId: id, task: { kind: 'follow', targetId: foe } })
  expect(land.pass(9, meeting(land, id, 3, 10)).stops).toEqual([])
  expect(land.group(foe)).toMatchObject({ hex: null, headcount: 0, strength: 0 })
  expect(land.group(id).order).toBeNull()
})

test('the players hear of a skirmish when it is told, but never its dice or the enemy’s dead', () => {
  const land = marching()
  const { id, run, enemy, pass, reports } = land
  enemy(at(3), { headcount: 7700 })
  pass(4, meeting(land, id, 3, 17))
  expect(postOf(land)).not.toMatch(/Horde|skirmish/)
  const [{ id: reportId, encounterId }] = reports()
  run('report.tell', { ids: [reportId] })
  expect(reports()).toEqual([])
  expect(postOf(land)).toMatch(/Horde, BR 6. Victory.*3 lost, 57 left/s)
  expect(deskNews(land)).toMatch(/wins a skirmish.*Horde.*3 of 60/)
  expect(postOf(land)).not.toMatch(/d20|7.?700|6.?545|1.?155/)

  run('skirmish.overrule', { id: encounterId })
  expect(postOf(land)).toMatch(/overruled.*57 → 60/s)
  expect(postOf(land)).not.toMatch(/7.?700|6.?545/)
})

test.each(SYSTEMS)(
  'in %s, the party joins a squad’s fight, and the squad shares its end',
  (system) => {
    const { run, raise, pass, group, refusal } = borderland({ system })
    const groupId = raise(at(0), { strength: 4 })
    const { id } = run('encounter.create', { groupId, title: 'Ghouls', rating: 7 })
    expect(run('skirmish.preview', { id }).party).toMatchObject({ id: 'party' })
    run('skirmish.join', { id })
    expect(run('encounter.get', { id })).toMatchObject({
      isParty: true,
      aid: { squads: [{ strength: 4 }] },
    })
    expect([group(groupId).heldBy, group('party').heldBy]).toEqual([id, id])
    if (system === 'gekokujo')
      expect(run('autoBattle.get', { encounterId: id })).toMatchObject({
        paid: 4,
        rating: 7,
        won: false,
      })
    expect(refusal('skirmish.join', { id })).toBe('nobodyToJoin')
    expect(refusal('skirmish.fight', { id })).toBe('notSkirmish')

    run('encounter.close', { id, outcome: 'won', losses: 30 })
    expect(group(groupId)).toMatchObject({ headcount: 30, strength: 2, heldBy: null })
    run('encounter.reopen', { id })
    run('encounter.close', { id, outcome: 'cancelled' })
    expect(group(groupId)).toMatchObject({ headcount: 60, strength: 4 })
    expect(pass(1).stops).toEqual([])
  },
)

test('a force that falls on the party meets the squads beside it, but not one that avoids', () => {
  const { run, raise, enemy, pass } = borderland()
  const ally = raise(at(0))
  raise(at(0), { fightOrder: { kind: 'avoid' } })
  run('travel.order', { groupId: enemy(at(1), { strength: 9 }), to: at(0) })
  const [{ encounterId }] = pass(4).stops
  expect(run('encounter.get', { id: encounterId }).aid.squads).toMatchObject([{ id: ally }])
  expect(run('autoBattle.get', { encounterId }).paid).toBe(6)
})

test('a retcon keeps a skirmish’s die, and works its losses out anew', () => {
  const { id, run, pass, event, group, campaign } = marching()
  const before = stateOf(campaign)
  pass(4, event(id, 3, 6, 9))
  run('history.undo', {})
  expect(stateOf(campaign)).toEqual(before)
  run('history.redo', {})
  const stepId = run('history.steps', {}).at(-1).id
  const input = { id, changes: { strength: 7 } }
  retcon(campaign, [{ action: 'insertBefore', step: stepId, name: 'group.edit', input }])
  expect(group(id)).toMatchObject({ hex: at(3), headcount: 57, strength: 7 })
})

test.each(SYSTEMS)(
  'in %s, a week of ten squads stops only for the party and what was asked',
  (system) => {
    const environment = seededWorld(`week ${system}`)
    const { run, raise, enemy, hold, group, reports } = borderland({
      system,
      cols: 12,
      environment,
      rules: windowRulesOf(system),
    })
    run('group.supply', { id: 'party', store: 'rations', by: 50 })
    run('travel.order', { to: at(13), pace: 'camping' })
    const orders = [
      { kind: 'alone', upTo: 99 },
      { kind: 'avoid' },
      null,
      { kind: 'alone', upTo: 99 },
      { kind: 'ask' },
    ]
    const squads = range(10).map((index) => {
      // One has too little food, which is a report and no stop.
      const fields = { fightOrder: orders[index % 5], rations: index === 0 ? 100 : 6000 }
      return raise(at(1, index + 1), fields)
    })
    const supply = {
      kind: 'supply',
      holdingId: hold(at(1, 4), { rations: 9000 }),
      targetId: squads[0],
      load: 120,
      repeats: true,
    }
    for (const [index, groupId] of squads.entries()) {
      const task = index === 3 ? supply : { kind: ['patrol', 'scout'][index % 2] }
      run('travel.order', { groupId, task, to: at(9, index + 1) })
      if (task.kind === 'scout') run('squad.queue', { groupId, task: { kind: 'return' } })
    }
    enemy(at(5, 9))

    const end = run('campaign.get', {}).now + 7 * DAY
    const asked = []
    for (let now = end - 7 * DAY; now < end;) {
      const { reached, stops } = run('clock.advance', { minutes: end - now })
      now = reached
      for (const { groupId, encounterId: id } of stops) {
        if (groupId === 'party') {
          if (id) run('encounter.close', { id, outcome: 'won' })
          if (id && group('party').order) run('travel.order', {})
          continue
        }
        const { fightOrder, strength } = run('group.list', {}).find((each) => each.id === groupId)
        const { rating } = run('encounter.get', { id })
        expect(fightOrder?.kind === 'ask' || (fightOrder === null && rating > strength)).toBe(true)
        asked.push(run('skirmish.fight', { id }))
      }
    }
    const kinds = reports().map(({ entry }) => entry.kind)
    expect(asked.length).toBeGreaterThan(0)
    expect(kinds.filter((kind) => kind === 'skirmish').length).toBeGreaterThan(asked.length + 10)
    expect(kinds).toEqual(expect.arrayContaining(['passedBy', 'transferred', 'scouted']))
    if (system === 'gekokujo') expect(kinds).toContain('foodLow')
  },
)

test('a post names what a squad passed each time, and its unpaid week without its name', () => {
  const land = marching({ fightOrder: { kind: 'avoid' }, pay: 1 })
  const { id, run, pass, event, reports, zoneId } = land
  const tableId = run('table.create', { name: 'Wilds' }).id
  run('table.addRow', { tableId, text: 'Wolves' })
  run('zone.edit', { id: zoneId, changes: { tableId } })
  pass(4, event(id, 3, 8))
  pass(4, event(id, 4, 8))
  for (let day = 0; day < 8; day++) pass(24)
  run('report.tell', { ids: reports().map((each) => each.id) })
  const told = JSON.stringify(deskOf(run).news())
  expect(told.match(/\): Wolves/g)).toHaveLength(2)
  expect(told).toContain('The squad is not paid this week: it is due 60 coins.')
})

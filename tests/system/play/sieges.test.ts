import { nextDawn } from '@rules/calendar/rhythm'
import { DAY, HOUR } from '@rules/calendar/time'
import { describe, expect, test } from 'vitest'
import { stateOf } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { articlesIn } from '../../support/handbook'
import { retcon, stepsOf, unordered } from '../../support/retcons'
import { at, KEEP, keepCampaign } from '../../support/siege'

const showing = (face) => {
  let count = 0
  return {
    newOrigin: () => `step${++count}`,
    realTime: () => count,
    throwDie: (sides) => Math.min(face, sides),
  }
}
const namesOf = (forces) => forces.map(({ name }) => name)

describe.each(['gekokujo', 'kaminohikari'])('a siege in %s', (system) => {
  test('is laid on arrival, stormed every third day, and lifted by a relief force', () => {
    const rules = { squadsFightAlone: true }
    const scene = keepCampaign({ system, rules, environment: showing(15), hero: false })
    const { run, id, horde, raise, keep, wait, entries, group } = scene
    run('holding.besiege', { id, groupId: horde })
    expect(namesOf(keep().approaching)).toEqual(['Horde'])
    const { reached, stops } = wait(5)
    expect(stops).toMatchObject([{ reason: 'siege' }])
    expect(run('report.list', {})).toMatchObject([{ entry: { kind: 'siegeLaid' } }])
    expect(keep().siege).toMatchObject({ since: reached, nextAssault: reached + 3 * DAY })

    expect(wait(7).stops).toEqual([])
    expect(entries('assaultHeld').map(({ breached }) => breached)).toEqual([false, false])
    expect(entries('skirmish')[0].roll).toMatchObject({ strength: 4, walls: 4, difficulty: 18 })

    const groupId = raise('Knights', at(3), { headcount: 60, strength: 9, rations: 500 })
    run('holding.relieve', { id, groupId })
    wait(1)
    expect(entries('skirmish').at(-1).roll).toMatchObject({ strength: 9, walls: 0 })
    expect(keep()).toMatchObject({ siege: null, approaching: [{ halted: true }] })
    expect(namesOf(keep().garrison)).toEqual(['Guard', 'Knights'])
    expect(group(horde).hex).toEqual(at(5))
  })

  test('that the party is within is the party’s fight, and its defeat loses the place', () => {
    const { run, id, horde, put, invest, fight, keep, shown, group } = keepCampaign({ system })
    put('party', KEEP)
    invest()
    expect(shown()).toEqual({ owner: 'ours', besieged: true })
    run('holding.assault', { id, groupId: horde })
    expect(run('encounter.get', { id: fight() })).toMatchObject({
      isParty: true,
      aid: { walls: 4 },
    })
    run('encounter.close', { id: fight(), outcome: 'lost' })
    expect([keep().owner, shown().owner]).toEqual(['enemy', 'enemy'])
    expect(group('party').hex).not.toEqual(KEEP)
  })
})

describe('an assault', () => {
  function stormed(rules) {
    const scene = keepCampaign({ rules })
    scene.invest()
    scene.run('holding.assault', { id: scene.id, groupId: scene.horde })
    return scene
  }

  test.each([
    ['failure', 19, {}, 'ours'],
    ['failure', 20, {}, 'enemy'],
    ['failure', 20, { garrisonBreaksAt: 49 }, 'ours'],
    ['criticalFailure', 1, {}, 'enemy'],
    ['success', 39, {}, 'ours'],
    ['success', 40, {}, 'enemy'],
  ])('met with %s and %i of 40 lost, under %j, leaves it %s', (degree, losses, rules, owner) => {
    const { settle, keep } = stormed(rules)
    settle(degree, { losses })
    expect(keep().owner).toBe(owner)
  })

  test.each(['ours', 'enemy', 'neutral'])('on a place that is %s has the odds shown', (owner) => {
    const { run, id, guard, horde, put, fight, keep, campaign } = keepCampaign()
    const kind = owner === 'ours' ? 'squad' : owner
    run('holding.edit', { id, changes: { owner } })
    run('group.edit', { id: guard, changes: { kind } })
    run('group.lose', { id: guard, losses: 17 })
    if (owner === 'enemy') run('group.edit', { id: horde, changes: { kind: 'squad' } })
    put(horde, KEEP)
    const order = { id, groupId: horde }
    const { takes } = run('holding.odds', order)

    let taken = 0
    for (let face = 1; face <= 20; face++) {
      const steps = stepsOf(campaign).length
      if (owner === 'neutral') {
        const key = `assault/${horde}/${keep().mapId}/4,0/1`
        run('holding.assault', order, { dice: { [key]: [face] } })
      } else {
        run('holding.assault', order)
        run('skirmish.fight', { id: fight() }, { dice: { skirmish: [face] } })
      }
      if (keep().owner !== owner) taken++
      while (stepsOf(campaign).length > steps) run('history.undo', {})
    }
    expect(taken).toBeGreaterThan(0)
    expect(takes).toBeCloseTo(taken / 20)
  })

  test('takes the place for a faction, drives the garrison out, and can be answered', () => {
    const { run, id, guard, horde, raise, settle, keep, group, wait } = stormed()
    const { id: factionId } = run('faction.create', { name: 'Choir', forceIds: [horde] })
    settle('criticalFailure')
    expect(keep()).toMatchObject({ owner: 'enemy', factionId, siege: null, rations: 400 })
    expect(namesOf(keep().garrison)).toEqual(['Horde'])
    expect(group(guard).hex).not.toEqual(KEEP)

    const groupId = raise('Knights', at(2), { headcount: 60, strength: 12, rations: 500 })
    run('holding.assault', { id, groupId })
    expect(wait(2).stops).toMatchObject([{ reason: 'encounter' }])
    expect(run('encounter.list', { which: 'open' })[0].rating).toBe(8 + 4)
    settle('criticalSuccess')
    expect(keep()).toMatchObject({ owner: 'ours', factionId: null, garrison: [{ id: groupId }] })
  })

  test('that is overruled gives the place back, with its siege', () => {
    const { run, guard, fight, settle, keep, group } = stormed()
    const [id, before] = [fight(), keep()]
    settle('criticalFailure')
    run('skirmish.overrule', { id })
    expect(keep()).toEqual(before)
    expect(group(guard)).toMatchObject({ hex: KEEP, headcount: 40, order: null })
    settle('success')
    expect(keep()).toMatchObject({ owner: 'ours', siege: { since: before.siege.since } })
  })

  test.each([0, 17, 38])('on a garrison that has lost %i says which results lose it', (losses) => {
    const { run, guard, horde, fight, settle, keep, group, entries } = stormed()
    if (losses > 0) run('group.lose', { id: guard, losses })
    expect([group(guard).siege, group(horde).siege]).toEqual(['besieged', 'besieging'])
    const { assault, outcomes } = run('skirmish.preview', { id: fight() })
    expect(assault).toBe('defending')
    for (const { degree, falls } of outcomes) {
      settle(degree)
      expect(keep().owner).toBe(falls ? 'enemy' : 'ours')
      expect(entries('skirmish')).toMatchObject([{ assault }])
      run('history.undo', {})
    }
  })

  test.each([false, true])('that is overruled leaves no false news; told: %s', (isTold) => {
    const { run, id, fight, settle, shown } = stormed()
    const fightId = fight()
    settle('criticalFailure')
    if (isTold) run('holding.tell', { id })
    run('skirmish.overrule', { id: fightId })
    expect(run('report.list', {}).map(({ entry }) => entry.kind)).toEqual(
      isTold ? [] : ['siegeLaid'],
    )
    expect(shown()).toEqual({ owner: 'ours', besieged: isTold })
  })

  test('that drives the garrison out shows on the players’ map only once it is told', () => {
    const { run, id, mapId, guard, settle, group } = stormed()
    const shown = () => run('player.map', { id: mapId }).groups.find(({ isParty }) => !isParty).hex
    settle('criticalFailure')
    expect(group(guard).hex).not.toEqual(KEEP)
    expect(shown()).toEqual(KEEP)
    run('holding.tell', { id })
    expect(shown()).toEqual(group(guard).hex)
  })

  test('is one sentence of a post, however many hold the walls', () => {
    const { run, id, horde, raise, invest, settle } = keepCampaign()
    raise('Archers', KEEP, { headcount: 10, strength: 1 })
    invest()
    for (const degree of ['success', 'success']) {
      run('holding.assault', { id, groupId: horde })
      settle(degree)
    }
    run('report.tell', { ids: run('report.list', {}).map((each) => each.id) })
    const told = JSON.stringify(deskOf(run).news())
    const sentence = 'The squad holds the walls (Keep) together with the squad “Archers”: victory'
    expect(told).toContain(`${sentence}. The foe: “Horde”.`)
    expect(told).toContain(`${sentence}, for the second time.`)
  })

  test('keeps its toll from the handbook until it is told', () => {
    const { run, guard, settle, group } = stormed()
    const written = () => JSON.stringify(articlesIn(run, 'squads').find(({ id }) => id === guard))
    const before = written()
    settle('failure', { losses: 15 })
    expect([group(guard).strength, written()]).toEqual([3, before])
    run('report.tell', { ids: run('report.list', {}).map(({ id }) => id) })
    expect(written()).toMatch(/25.*: 3"/)
  })

  test('stays told when a retcon changes how it went', () => {
    const { run, campaign, guard, fight, entries } = stormed()
    run('skirmish.fight', { id: fight() }, { dice: { skirmish: [2] } })
    const { id: step } = stepsOf(campaign).at(-1)
    run('report.tell', { ids: run('report.list', {}).map(({ id }) => id) })
    const before = unordered(stateOf(campaign))
    const input = { id: guard, changes: { strength: 12 } }
    retcon(campaign, [{ action: 'insertBefore', step, name: 'group.edit', input }])
    expect(entries('skirmish')).toMatchObject([{ degree: 'success' }])
    const { lines } = run('chronicle.list', { limit: 1000 })
    expect(lines.find(({ entry }) => entry.kind === 'skirmish').secret).toBe(false)
    run('history.undo', {})
    expect(unordered(stateOf(campaign))).toEqual(before)
  })

  test('waits for the last one to be settled', () => {
    const { invest, wait, entries, settle } = keepCampaign()
    invest(1)
    expect(wait(9).stops).toMatchObject([{ reason: 'encounter' }])
    for (let day = 0; day < 3; day++) expect(wait(1).stops).toMatchObject([{ reason: 'undecided' }])
    settle('success')
    expect(wait(1).stops).toMatchObject([{ reason: 'encounter' }])
    expect(entries('proposed')).toHaveLength(2)
  })

  test('on an empty place needs no die, and need not stop the clock', () => {
    const { run, guard, invest, wait, keep } = keepCampaign({ rules: { stopsForSieges: false } })
    run('group.remove', { id: guard })
    invest(2)
    expect(wait(3).stops).toEqual([])
    expect(keep().owner).toBe('enemy')
  })
})

describe('the besiegers', () => {
  test('are told of once, from the report or from the holding', () => {
    const { run, id, invest, shown, entries } = keepCampaign()
    invest()
    run('holding.tell', { id })
    expect(shown()).toEqual({ owner: 'ours', besieged: true })
    expect([run('report.list', {}), entries('holdingSeen')]).toEqual([[], []])
  })

  test('are not reported gone once their defeat is overruled', () => {
    const { run, id, invest, fight, settle, keep } = keepCampaign()
    invest()
    run('holding.sortie', { id })
    const fightId = fight()
    const kinds = () => run('report.list', {}).map(({ entry }) => entry.kind)
    settle('success')
    expect(kinds()).toContain('siegeLifted')
    run('skirmish.overrule', { id: fightId })
    expect(keep().siege).not.toBeNull()
    expect(kinds()).not.toContain('siegeLifted')
  })

  test.each([
    ['holding.liftSiege', (groupId) => ({ groupId })],
    ['travel.order', (groupId) => ({ groupId, to: at(8) })],
    ['group.remove', (id) => ({ id })],
    ['group.lose', (id) => ({ id, losses: 100 })],
    ['group.edit', (id) => ({ id, changes: { kind: 'squad' } })],
  ])('are gone after %s, and back after undo', (name, inputOf) => {
    const { campaign, run, horde, invest, keep, entries } = keepCampaign()
    invest(1)
    const before = stateOf(campaign)
    run(name, inputOf(horde))
    expect(keep()).toMatchObject({ siege: null, approaching: [] })
    expect(entries('siegeLifted')).toHaveLength(1)
    run('history.undo', {})
    expect(stateOf(campaign)).toEqual(before)
  })

  test('shut out whoever comes late, but not a part of the garrison', () => {
    const { run, id, guard, invest, raise, put, keep } = keepCampaign()
    invest()
    run('group.split', { id: guard, name: 'Archers', headcount: 10 })
    const groupId = raise('Spies', KEEP, { headcount: 3 })
    put(guard, at(3))
    put(guard, KEEP)
    expect(namesOf(keep().siege.relief)).toEqual(['Guard', 'Spies'])
    run('holding.admit', { id, groupId })
    expect(namesOf(keep().garrison)).toEqual(['Archers', 'Spies'])
  })

  test('are driven off by a party that beats them in the field', () => {
    const { run, invest, fight, keep } = keepCampaign()
    invest()
    run('travel.march', { to: KEEP })
    run('encounter.close', { id: fight(), outcome: 'won' })
    expect(keep().siege).toBeNull()
    expect(namesOf(keep().garrison)).toEqual([null, 'Guard'])
  })

  test('are met by a sortie without the walls, together with the relief', () => {
    const { run, id, invest, raise, fight, settle, keep } = keepCampaign()
    invest()
    run('holding.relieve', { id, groupId: raise('Knights', KEEP, { headcount: 9, strength: 5 }) })
    run('holding.sortie', { id })
    expect(run('skirmish.preview', { id: fight() })).toMatchObject({ strength: 9, walls: 0 })
    settle('success')
    expect(keep().siege).toBeNull()
  })

  test('were never there, if a retcon takes their order away', () => {
    const { campaign, run, id, horde, wait, keep } = keepCampaign({
      rules: { stopsForSieges: false },
    })
    run('holding.besiege', { id, groupId: horde, assaultEvery: null })
    wait(3)
    expect(keep().siege).not.toBeNull()
    const step = stepsOf(campaign).find(({ name }) => name === 'holding.besiege')
    retcon(campaign, [{ action: 'remove', step: step.id }])
    expect(keep().siege).toBeNull()
  })
})

test('a faction’s plan besieges, storms, takes and relieves', () => {
  const { run, id, guard, horde, raise, keep, wait, fight, settle, refusal } = keepCampaign()
  const { id: factionId } = run('faction.create', { name: 'Choir', forceIds: [horde] })
  const plan = (deed) => ({ factionId, text: 'Now', deeds: [{ placeId: id, ...deed }] })
  const order = (deed) => run('plan.carryOut', run('plan.add', plan(deed)))
  expect(refusal('plan.add', plan({ kind: 'besiege', groupId: 'party' }))).toBe('partyInFaction')

  order({ kind: 'besiege', groupId: horde, assaultEvery: 5 })
  wait(2)
  expect(keep().siege.besiegers).toMatchObject([{ assaultEvery: 5 }])
  order({ kind: 'assault', groupId: horde })
  settle('success')
  order({ kind: 'seize' })
  expect(keep()).toMatchObject({ owner: 'enemy', factionId, siege: null })

  run('holding.besiege', { id, groupId: guard, assaultEvery: null })
  order({ kind: 'relieve', groupId: raise('Imps', at(5), { kind: 'enemy', strength: 3 }) })
  wait(1)
  expect(fight()).toBeDefined()
  settle('failure')
  expect(keep().siege).toBeNull()
})

test('the report of a hidden holding is not told until its place is shown', () => {
  const { id, run, put, horde, wait, refusal } = keepCampaign()
  run('place.edit', { id, changes: { renown: 'hidden' } })
  put(horde, KEEP)
  run('holding.besiege', { id, groupId: horde, assaultEvery: null })
  run('group.remove', { id: horde })
  wait(1)
  const ids = run('report.list', {}).map((report) => report.id)
  expect(refusal('report.tell', { ids })).toBe('unknownHolding')
  run('place.edit', { id, changes: { renown: 'heardOf' } })
  run('report.tell', { ids })
  expect(JSON.stringify(run('player.chronicle', {}))).toContain('Keep')
})

test.each(['gekokujo', 'kaminohikari'])(
  'in %s, an undecided assault stops the clock at each dawn, until it is decided',
  (system) => {
    const { run, id, horde, invest, wait, fight, settle } = keepCampaign({ system, hero: false })
    invest()
    run('holding.assault', { id, groupId: horde })
    const stops = [{ reason: 'undecided', subject: 'Keep', encounterId: fight() }]
    const dawn = nextDawn(run('campaign.get', {}).now)
    expect([wait(14), wait(14)]).toEqual([
      { reached: dawn, stops },
      { reached: dawn + DAY, stops },
    ])
    settle('success')
    expect(wait(14)).toEqual({ reached: dawn + 15 * DAY, stops: [] })
  },
)

test('the clock stops when relief comes to an undecided assault, and for its own open fight', () => {
  const { run, id, horde, raise, invest, wait, fight, settle } = keepCampaign({ hero: false })
  const groupId = raise('Lancers', at(3), { headcount: 60, strength: 6 })
  invest()
  run('holding.assault', { id, groupId: horde })
  run('holding.relieve', { id, groupId })
  const { now } = run('campaign.get', {})
  const undecided = () => [{ reason: 'undecided', subject: 'Keep', encounterId: fight() }]
  expect(wait(14)).toEqual({ reached: now + 4 * HOUR, stops: undecided() })

  settle('success')
  run('holding.relieve', { id, groupId })
  expect(fight()).toMatch(/^relief/)
  expect(wait(14)).toEqual({ reached: nextDawn(now), stops: undecided() })
})

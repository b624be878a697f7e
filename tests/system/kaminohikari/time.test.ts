import { DAY, HOUR } from '@rules/calendar/time'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dojo, severities } from '../../support/dojo-campaign'
import { along, DAWN, roadCampaign } from '../../support/road-campaign'

describe('a wound with a time to heal', () => {
  function wounded(...terms) {
    const road = roadCampaign({})
    for (const [index, after] of terms.entries()) {
      road.run('wound.add', { id: road.sayo, severity: index === 1 ? 'serious' : 'ordinary' })
      road.run('wound.setHealing', { id: road.sayo, index, after })
    }
    return { ...road, left: () => road.sheet().state.wounds.map(({ severity }) => severity) }
  }

  test('closes at its minute, and leaves the others', () => {
    const { wait, left, lines } = wounded(DAY, null, DAY)
    wait(DAY - 1)
    expect(left()).toHaveLength(3)
    wait(1)
    expect([left(), lines('healed').length]).toEqual([['serious'], 2])
  })

  test('stays while the hero is dying, or once its time is taken away', () => {
    const { run, sayo: id, wait, left } = wounded(HOUR, HOUR)
    run('wound.setHealing', { id, index: 1, after: null })
    run('wound.setDying', { id, dying: true })
    wait(2 * HOUR)
    expect(left()).toHaveLength(2)
    run('wound.setDying', { id, dying: false })
    wait(1)
    expect(left()).toEqual(['serious'])
  })
})

describe('an open bleed', () => {
  function bleeding(rules, damage = 11) {
    const road = roadCampaign({ rules })
    road.run('wound.hit', { id: road.sayo, damage, bleeds: true })
    return road
  }
  const STOP = { reason: 'bleeding', subject: 'Sayo' }

  test('is named by the forecast, and stops the clock until it is bandaged', () => {
    const { run, sayo: id, sheet } = bleeding()
    const { unwell, arrives } = run('travel.forecast', along(6))
    expect(unwell).toEqual([{ name: 'Sayo', trouble: 'bleeding', waits: 0 }])
    expect(run('travel.march', along(6))).toEqual({ reached: DAWN, stops: [STOP] })
    run('wound.stanch', { id, bleedId: sheet().state.bleeds[0].id, withBandages: true })
    expect(run('travel.march', {}).reached).toBe(arrives)
  })

  test('that is left bleeds each round until it fells, and then asks again', () => {
    const { run, sayo: id, sheet, wait, lines } = bleeding()
    run('character.letBleed', { id })
    expect(wait(DAY)).toEqual({
      reached: DAWN + 1,
      stops: [{ reason: 'hurt', subject: 'Sayo' }, STOP],
    })
    // Each die shows 1: five more ordinary wounds, and four serious.
    expect([lines('bled').length, sheet().state.dying, sheet().state.doomed]).toEqual([
      9,
      true,
      false,
    ])
    run('character.letBleed', { id })
    wait(DAY)
    expect([sheet().state.doomed, wait(DAY).stops]).toEqual([true, []])
  })

  test('stops nothing where no roll of it could wound, or for a script', () => {
    for (const road of [
      bleeding({ bleeding: 'asDamage' }, 6),
      bleeding({ stopsForBleeding: false }),
    ]) {
      expect(road.run('travel.forecast', along(1)).unwell).toHaveLength(1)
      expect(road.wait(HOUR)).toEqual({ reached: DAWN + HOUR, stops: [] })
    }
  })

  test('leaves a loss of blood that a night’s sleep makes good', () => {
    const { run, sayo: id, sheet } = bleeding({ bleeding: 'asBloodLoss' }, 6)
    const bleedId = sheet().state.bleeds[0].id
    run('wound.bleed', { id, bleedId }, { dice: { [bleedId]: [4] } })
    run('wound.stanch', { id, bleedId })
    expect(sheet().state.bloodLoss).toBe(4)
    run('camp.rest', {})
    expect(sheet().state.bloodLoss).toBe(0)
  })
})

test('an effect is rolled on the clock for as many rounds as it has', () => {
  const { run, sayo, sheet, wait } = roadCampaign()
  const effect = { name: 'Venom', eachRound: '-7' }
  run('effect.lay', { ids: [sayo], effect, lasts: { kind: 'rounds', rounds: 3 } })
  expect(run('travel.forecast', along(1)).unwell).toMatchObject([{ trouble: 'hurt' }])
  expect(wait(HOUR).stops).toEqual([{ reason: 'hurt', subject: 'Sayo' }])
  expect([wait(HOUR).stops, severities(sheet()).length]).toEqual([[], 3])
})

describe('a condition', () => {
  const KINDS = ['dazed', 'stunned', 'prone', 'higher', 'blinded', 'fear']

  test('of a fight ends with it, and not while it is open', async () => {
    const { run, lay, fightId, Sayo, sayo, Ronin } = await dojo()
    const kinds = () => run('character.get', { id: sayo }).state.conditions.map(({ kind }) => kind)
    for (const kind of KINDS) lay(Sayo, kind)
    run('clock.advance', { minutes: 5 })
    expect(kinds()).toEqual(KINDS)
    lay(Sayo, 'entangled', { holderId: Ronin })
    run('encounter.close', { id: fightId, outcome: 'won' })
    expect(kinds()).toEqual(['blinded', 'fear'])
  })

  test('of a fight ends as time passes, and one with an end at that end', () => {
    const { run, sayo: id, kinds, wait, lines } = roadCampaign()
    run('condition.add', { id, kind: 'prone' })
    run('condition.add', { id, kind: 'dazed', lasts: { kind: 'time', minutes: 90 } })
    run('condition.add', { id, kind: 'fear', lasts: { kind: 'rest' } })
    expect(run('effect.list', {}).map(({ lapses }) => lapses)).toEqual([DAWN + 90, null])
    wait(3 * HOUR)
    expect(
      lines('condition')
        .slice(3)
        .map(({ at }) => at - DAWN),
    ).toEqual([1, 90])
    expect(kinds()).toEqual(['fear'])
    run('camp.rest', {})
    expect(kinds()).toEqual([])
  })
})

test('one who falls asleep on the march holds it up, and their waking is told', () => {
  const { run, sayo: id, lines } = roadCampaign()
  run('character.edit', { id, changes: { minutesAwake: 3 * DAY } })
  expect(run('travel.march', along(1)).reached).toBe(DAWN + 2 * HOUR)
  expect(run('travel.forecast', {}).unwell).toEqual([
    { name: 'Sayo', trouble: 'asleep', waits: 8 * HOUR },
  ])
  expect(run('travel.march', {}).reached).toBe(DAWN + 12 * HOUR)
  expect(lines('condition').at(-1)).toMatchObject({
    at: DAWN + 10 * HOUR,
    entry: { condition: 'asleep', ended: true },
  })
})

test('the dying do not roll to stay awake', () => {
  const { run, sayo: id, wait, lines } = roadCampaign()
  run('character.edit', { id, changes: { minutesAwake: 3 * DAY + 2 * HOUR } })
  run('wound.setDying', { id, dying: true })
  expect([wait(9 * HOUR).stops, lines('trial')]).toEqual([[], []])
})

test('a march goes as forecast, with sleepers, bleeds and effects that end on the way', () => {
  const { run, sayo, gen, sheet, give, lines } = roadCampaign()
  const { head } = run('history.state', {})
  const lasts = fc.oneof(
    fc.record({ kind: fc.constant('time'), minutes: fc.integer({ min: 1, max: DAY }) }),
    fc.record({ kind: fc.constant('rounds'), rounds: fc.integer({ min: 1, max: 99 }) }),
    fc.constant({ kind: 'rest' }),
  )
  const hero = fc.record({
    minutesAwake: fc.nat(DAY),
    conditions: fc.array(
      fc.record({
        kind: fc.constantFrom('asleep', 'dazed', 'tired'),
        lasts: fc.option(lasts, { nil: undefined, freq: 2 }),
      }),
      { maxLength: 2 },
    ),
    bleeds: fc.boolean(),
    lasts,
    drain: fc.integer({ min: 1, max: DAY }),
  })
  const scene = [
    fc.tuple(hero, hero),
    fc.integer({ min: 1, max: 7 }),
    fc.constantFrom('forced', 'camping'),
  ]
  let waited = 0
  fc.assert(
    fc.property(...scene, (heroes, hexes, pace) => {
      while (run('history.state', {}).head !== head) run('history.undo', {})
      for (const [index, { minutesAwake, conditions, bleeds, lasts, drain }] of heroes.entries()) {
        const [id, modifiers] = [[sayo, gen][index], [{ target: 'earth', value: 1 }]]
        run('character.edit', { id, changes: { minutesAwake } })
        for (const condition of conditions) run('condition.add', { id, ...condition })
        if (bleeds) run('wound.hit', { id, damage: 6, bleeds })
        run('effect.lay', { ids: [id], effect: { name: 'Vigil', modifiers }, lasts })
        give({ kind: 'ofuda', name: 'Seal', lasting: true, drain, modifiers }, id)
      }
      const plan = { ...along(hexes), pace }
      const { legs, camps, arrives, unwell } = run('travel.forecast', plan)
      waited += unwell.filter(({ waits }) => waits > 0).length
      let { reached, stops } = run('travel.march', plan)
      const bleeders = unwell
        .filter(({ trouble }) => trouble === 'bleeding')
        .map(({ name }) => name)
      expect(stops.flatMap(({ subject }) => subject ?? [])).toEqual(bleeders)
      for (const id of [sayo, gen])
        for (const { id: bleedId } of sheet(id).state.bleeds) run('wound.stanch', { id, bleedId })
      if (bleeders.length > 0) ({ reached, stops } = run('travel.march', {}))

      expect([reached, stops[0].reason]).toEqual([arrives, 'arrived'])
      expect(lines('entered').map(({ at }) => at)).toEqual(legs.map((leg) => leg.arrives))
      expect(lines('rested').map(({ at }) => at)).toEqual(camps.map(({ ends }) => ends))
      expect(lines('tired')).toHaveLength(legs.flatMap(({ tires }) => tires).length)
    }),
    { seed: 15, numRuns: 25 },
  )
  expect(waited).toBeGreaterThan(5)
})

test('the forecast names a ritual that would go on during the march, and no attuning', () => {
  const { run, give, sayo, gen, wait } = roadCampaign()
  const partId = give({ kind: 'ritual', name: 'Rain', minutes: 3 * HOUR })
  run('character.usePart', { id: sayo, partId })
  run('art.attune', { id: gen, partId: give({ kind: 'artifact', name: 'Mirror' }, gen) })
  wait(HOUR)
  expect(run('travel.forecast', along(2)).unwell).toEqual([
    { name: 'Sayo', trouble: 'working', waits: 0, work: { name: 'Rain', minutes: 2 * HOUR } },
  ])
  wait(2 * HOUR)
  expect(run('travel.forecast', along(2)).unwell).toEqual([])
})

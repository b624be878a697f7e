import { describe, expect, test } from 'vitest'
import { scoring } from '../../support/dojo'
import { dojo, severities } from '../../support/dojo-campaign'

describe.each([
  ['sheet', 'gen'],
  ['token', 'Gen'],
])('reached by their %s, a fighter keeps to the round', (_, way) => {
  test('a wound bleeds once', async () => {
    const { run, refused, next, fighter, entries, Gen, [way]: id } = await dojo()
    run('wound.hit', { id, damage: 6, bleeds: true })
    const which = { id, bleedId: fighter(Gen).state.bleeds[0].id }
    run('wound.bleed', which)
    expect(refused('wound.bleed', which)).toBe('alreadyBled')
    expect(run('wound.care', which)).toMatchObject({ inRounds: true, hasBled: true })
    next()
    expect(entries('bled')).toHaveLength(1)
    next()
    expect(entries('bled')).toHaveLength(2)
  })

  test('a daze gets one roll, and a stun neither a second roll nor its round back', async () => {
    const { run, refused, lay, next, fighter, Gen, [way]: id } = await dojo()
    for (const kind of ['dazed', 'stunned']) lay(Gen, kind)
    const [daze, stun] = fighter(Gen).state.conditions.map((each) => ({ id, conditionId: each.id }))
    for (const each of [daze, stun]) run('condition.recover', each)
    expect([daze, stun].map((each) => refused('condition.recover', each))).toEqual([
      'alreadyTried',
      'endsByItself',
    ])
    next()
    expect(fighter(Gen).state.conditions.map(({ rank }) => rank)).toEqual([3, 0])
    expect(refused('condition.recover', stun)).toBe('endsByItself')
    run('clash.settle', { id: Gen, dueId: stun.conditionId })
    expect(fighter(Gen)).toMatchObject({
      pointsLeft: 0,
      state: { conditions: [{ kind: 'dazed' }] },
    })
    next()
    expect(fighter(Gen).pointsLeft).toBe(6)
  })

  test('bandaging and breaking free take the round', async () => {
    const { run, lay, next, fighter, refused, Gen, [way]: id } = await dojo()
    run('character.edit', { id, changes: { bandages: 2 } })
    run('wound.hit', { id, damage: 11, bleeds: true })
    run('wound.stanch', { id, bleedId: fighter(Gen).state.bleeds[0].id, withBandages: true })
    expect(fighter(Gen)).toMatchObject({
      pointsLeft: 0,
      build: { bandages: 1 },
      state: { bleeds: [{ bandaged: 1 }] },
    })
    lay(Gen, 'entangled')
    const escape = { id, conditionId: fighter(Gen).state.conditions[0].id }
    expect(refused('condition.recover', escape)).toBe('wholeRound')
    next()
    run('condition.recover', escape)
    expect(fighter(Gen).pointsLeft).toBe(0)
  })

  test.each([
    ['wound.hit', { damage: 7 }, [2]],
    ['wound.add', { severity: 'serious' }, [3]],
    ['wound.setDying', { dying: true }, []],
  ])('%s tests concentration', async (name, input, needs) => {
    const { run, fighter, entries, Gen, [way]: id } = await dojo()
    run('clash.setStance', { id: Gen, stance: 'concentration' })
    run(name, { id, ...input })
    expect(entries('trial').map(({ need }) => need)).toEqual(needs)
    expect(fighter(Gen).concentrating).toBe(false)
  })
})

describe('bandaging', () => {
  test('needs a neighbour, and a second healer does not speed it', async () => {
    const { run, act, refusal, put, fighter, Sayo, Gen } = await dojo()
    run('wound.hit', { id: Gen, damage: 11, bleeds: true })
    const bleedId = fighter(Gen).state.bleeds[0].id
    const dress = { kind: 'bandage', targetId: Gen, bleedId }
    const healers = () => run('wound.care', { id: Gen, bleedId }).healers.map(({ name }) => name)
    put(Sayo, 8, 6)
    expect([refusal(Sayo, dress), healers()]).toEqual(['patientTooFar', ['Gen']])
    put(Sayo, 8, 5)
    expect(healers()).toEqual(['Sayo', 'Gen'])
    act(Sayo, dress)
    expect([refusal(Gen, dress), healers()]).toEqual(['alreadyBandaged', []])
  })

  test('after the fight is done at once, by someone able, with either one’s bandages', async () => {
    const { run, refused, fightId, sayo, gen } = await dojo()
    run('encounter.close', { id: fightId, outcome: 'won' })
    run('wound.hit', { id: sayo, damage: 21, bleeds: true })
    const sheet = () => run('character.get', { id: sayo })
    const dress = { id: sayo, bleedId: sheet().state.bleeds[0].id, withBandages: true }
    expect(refused('wound.stanch', dress)).toBe('cannotBandage')
    run('wound.stanch', { ...dress, healerId: gen })
    expect(sheet()).toMatchObject({ build: { bandages: 0 }, state: { bleeds: [] } })
  })
})

describe('a wound’s consequence', () => {
  test.each([
    ['torso', 7, false],
    ['torso', 13, true],
    ['leftLeg', 6, false],
    ['leftLeg', 7, true],
    ['rightArm', 7, true],
    ['skull', 7, false],
    ['mouth', 7, true],
    ['ears', 7, true],
    ['eyes', 7, true],
  ])('on the %s for %i is offered: %s', async (aim, damage, isOffered) => {
    const { act, blow, fighter, Sayo, Ronin } = await dojo()
    act(Sayo, blow({ hits: true, damage, manoeuvres: { aim } }))
    expect(fighter(Ronin).state.wounds.filter(({ unjudged }) => unjudged)).toHaveLength(
      Number(isOffered),
    )
  })

  async function judged(part, consequence) {
    const scene = await dojo()
    scene.run('wound.hit', { id: scene.Ronin, damage: 7, part })
    const index = severities(scene.fighter(scene.Ronin)).length - 1
    scene.run('wound.judge', { id: scene.Ronin, index, consequence })
    return scene
  }

  test('a lame leg doubles each hex until it is healed', async () => {
    const { run, act, fighter, Ronin } = await judged('leftLeg', 'lame')
    act(Ronin, { kind: 'move', to: { col: 9, row: 2 } })
    expect(fighter(Ronin).pointsLeft).toBe(2)
    run('wound.heal', { id: Ronin, index: 0 })
    act(Ronin, { kind: 'move', to: { col: 9, row: 3 } })
    expect(fighter(Ronin).pointsLeft).toBe(1)
  })

  test('an arm drops the weapon, or cannot take it up again', async () => {
    const { run, refusal, fighter, Ronin, club } = await judged('leftArm', 'drop')
    const pickUp = { kind: 'ready', text: 'Club', weaponId: club }
    expect([fighter(Ronin).weaponId, refusal(Ronin, pickUp)]).toEqual(['fist', undefined])
    run('wound.judge', { id: Ronin, index: 0, consequence: 'uselessArm' })
    expect([fighter(Ronin).weaponId, refusal(Ronin, pickUp)]).toEqual(['fist', 'uselessArm'])
  })

  test('the face costs speech, hearing and sight', async () => {
    const { run, act, fighter, Ronin } = await judged('mouth', 'slurred')
    act(Ronin, { kind: 'speak', text: 'Help' })
    expect(fighter(Ronin).pointsLeft).toBe(5)
    const needs = () =>
      [{ basis: 'perception' }, { basis: 'fire', range: 'far' }].map(
        (attempt) => run('pool.odds', { id: Ronin, attempt }).need.value,
      )
    const after = (consequence) => {
      run('wound.judge', { id: Ronin, index: 1, consequence })
      return needs()
    }
    expect([null, 'deaf', 'dimSight', 'blinded'].map(after)).toEqual([
      [3, 3],
      [4, 3],
      [3, 4],
      [3, 6],
    ])
  })
})

test('a stun breaks concentration even if it passes with the round, and a hold bars a new stance', async () => {
  const { run, lay, next, refused, fighter, Gen, Sayo } = await dojo()
  run('clash.setStance', { id: Gen, stance: 'concentration' })
  run('character.override', { id: Gen, stat: 'metal', value: 4 })
  lay(Gen, 'stunned')
  next({ [fighter(Gen).state.conditions[0].id]: scoring(4, 4) })
  expect(fighter(Gen)).toMatchObject({ focus: 'none', pointsLeft: 6, state: { conditions: [] } })
  lay(Sayo, 'entangled')
  expect(refused('clash.setStance', { id: Sayo, stance: 'defence' })).toBe('entangled')
})

test('a scratch that leaves concentration whole leaves the carried action too', async () => {
  const { run, act, fighter, Gen, gen } = await dojo()
  act(Gen, { kind: 'other', text: 'A long knot', cost: 20 })
  run('clash.adjust', { id: Gen, changes: { concentrating: true } })
  run('wound.hit', { id: gen, damage: 1 }, { dice: { concentration: scoring(1, 3) } })
  expect(fighter(Gen).pending.owed).toBe(14)
  run('wound.hit', { id: gen, damage: 1 })
  expect(fighter(Gen).pending).toBeNull()
})

test('the dead are neither bandaged nor guarded', async () => {
  const { run, put, hexOf, fighter, refusal, refused, Sayo, Gen } = await dojo()
  put(Gen, hexOf(Sayo).col, hexOf(Sayo).row + 1)
  run('wound.hit', { id: Gen, damage: 8, bleeds: true })
  run('clash.guard', { id: Sayo, wardId: Gen })
  const bleedId = fighter(Gen).state.bleeds[0].id
  run('combatant.setFate', { id: Gen, fate: 'dead' })
  expect([
    fighter(Sayo).wardId,
    refused('clash.guard', { id: Sayo, wardId: Gen }),
    refusal(Sayo, { kind: 'bandage', targetId: Gen, bleedId }),
  ]).toEqual([null, 'cannotGuard', 'targetGone'])
})

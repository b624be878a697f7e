import { describe, expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { scoring } from '../../support/dojo'
import { dojo, severities } from '../../support/dojo-campaign'

describe('a fight', () => {
  test('an action runs over, and only some can be broken off', async () => {
    const { campaign, run, act, next, fighter, refusal, entries, Ronin, Sayo, club } = await dojo()
    const swing = { kind: 'attack', weaponId: club, targetId: Sayo }
    act(Ronin, swing)
    act(Ronin, swing)
    expect([fighter(Ronin).pending.owed, entries('attack').length]).toEqual([2, 1])
    next()
    expect(refusal(Ronin, swing)).toBe('actionPending')
    expect(refusalOf(campaign, 'clash.breakOff', { id: Ronin })).toBe('unbreakable')
    run('clash.resume', { id: Ronin })
    expect([fighter(Ronin).pointsLeft, entries('attack').length]).toEqual([4, 2])
  })

  test('stances move dice, and bar what they bar', async () => {
    const { campaign, run, odds, refusal, blow, lay, fighter, next, Sayo, Ronin } = await dojo()
    const pools = () => [odds().mine.dice.value, odds().theirs.dice.value]
    expect(pools()).toEqual([6, 7])
    run('clash.setStance', { id: Sayo, stance: 'attack' })
    run('clash.setStance', { id: Ronin, stance: 'defence' })
    expect([pools(), fighter(Sayo).pointsLeft]).toEqual([[9, 10], 5])
    expect(refusal(Sayo, { kind: 'ready', text: 'A rope' })).toBe('stanceForbids')
    expect(refusal(Ronin, blow({ weaponId: 'fist', targetId: Sayo }))).toBe('stanceForbids')
    expect(refusalOf(campaign, 'clash.setStance', { id: Sayo, stance: 'basic' })).toBe(
      'stanceTooLate',
    )
    lay(Sayo, 'tired')
    next()
    expect(fighter(Sayo)).toMatchObject({ stance: 'basic', pointsLeft: 6 })
  })

  test('manoeuvres cost their raises and have their effects', async () => {
    const { run, odds, act, blow, fighter, refusal, Sayo, Gen, Ronin, club } = await dojo()
    const manoeuvres = { feint: true, extraDamage: 1, knockdown: true, aim: 'leftArm' }
    expect(odds({ manoeuvres })).toMatchObject({ raises: 7, damage: { dice: { value: 7 } } })
    act(Sayo, blow({ manoeuvres, hits: true }))
    act(Sayo, blow({ manoeuvres: { disarm: true }, hits: true }))
    expect(fighter(Ronin).state).toMatchObject({
      wounds: [{ part: 'leftArm' }],
      conditions: [{ kind: 'prone' }],
    })
    expect(refusal(Ronin, blow({ weaponId: club, targetId: Sayo }))).toBe('notInHand')
    act(Gen, blow({ weaponId: 'fist', manoeuvres: { grapple: true }, hits: true }))
    expect(refusal(Ronin, { kind: 'stand' })).toBe('entangled')
    const { id } = fighter(Ronin).state.conditions[1]
    act(Ronin, { kind: 'escape' }, { [id]: scoring(2, 3) })
    expect(fighter(Ronin)).toMatchObject({
      pointsLeft: 0,
      state: { conditions: [{ kind: 'prone' }] },
    })

    run('clash.guard', { id: Gen, wardId: Sayo })
    expect(
      [Sayo, Gen].map((targetId) => odds({ weaponId: 'fist', targetId }, Ronin).theirs.dice.value),
    ).toEqual([10, 6])
  })

  test('concentration is tested by a scratch, and pays in the next round', async () => {
    const { run, act, blow, next, fighter, Sayo, Gen, Ronin } = await dojo()
    for (const id of [Gen, Ronin]) run('clash.setStance', { id, stance: 'concentration' })
    act(Sayo, blow({ hits: true, damage: 1 }), { concentration: scoring(1, 3) })
    act(Sayo, blow({ hits: true, damage: 1, targetId: Gen }), { concentration: scoring(0, 3) })
    next()
    expect([Ronin, Gen].map(fighter)).toMatchObject([
      { focus: 'ready', order: 3 },
      { focus: 'none', order: 0 },
    ])
    expect(
      run('pool.roll', { id: Ronin, attempt: { basis: 'fire' }, focused: true }).thrown.dice,
    ).toHaveLength(6)
    expect(fighter(Ronin).focus).toBe('used')
  })

  test('two adepts of the Great Limit do not answer each other for ever', async () => {
    const { run, act, blow, entries, fighter, Sayo, Ronin } = await dojo()
    for (const id of [Sayo, Ronin])
      run('character.addPart', { id, part: { kind: 'style', name: 'Bowl', nature: 'greatLimit' } })
    act(Sayo, blow())
    expect(entries('attack').map(({ who, counter }) => [who, counter])).toEqual([
      ['Ronin', true],
      ['Sayo', false],
    ])
    expect(fighter(Ronin).pointsLeft).toBe(6)
  })

  test('darkness hinders until it is lit, and smoke even then', async () => {
    const { run, odds, act, fighter, fightId, Gen } = await dojo()
    const cover = (kind) => {
      const { id } = run('area.create', { fightId, name: kind, kind })
      run('area.paint', {
        id,
        hexes: [
          { col: 9, row: 4 },
          { col: 8, row: 4 },
        ],
      })
      return odds().mine.penalty.value
    }
    expect(['darkness', 'light', 'smoke'].map(cover)).toEqual([1, 0, 1])
    act(Gen, { kind: 'move', to: { col: 8, row: 3 } })
    expect(fighter(Gen).pointsLeft).toBe(5)
    expect(run('fight.get', { id: fightId }).combatants[1].hex).toEqual({ col: 8, row: 4 })
  })

  test('a daze eases each round, and a stun ends by itself', async () => {
    const { lay, next, fighter, Sayo, Gen } = await dojo()
    lay(Sayo, 'dazed')
    lay(Gen, 'stunned')
    const ranks = () => [Sayo, Gen].map((id) => fighter(id).state.conditions[0]?.rank)
    expect(fighter(Sayo).stance).toBe('defence')
    next()
    expect(ranks()).toEqual([3, 0])
    next()
    expect(ranks()).toEqual([2, undefined])
    next({ [fighter(Sayo).state.conditions[0].id]: scoring(2, 3) })
    expect(ranks()).toEqual([undefined, undefined])
  })

  test('bandaging takes its rounds and bandages, and the blood runs meanwhile', async () => {
    const { run, act, next, fighter, Sayo, Gen } = await dojo()
    run('wound.hit', { id: Gen, damage: 11, bleeds: true })
    const dress = { kind: 'bandage', targetId: Gen, bleedId: fighter(Gen).state.bleeds[0].id }
    for (let round = 0; round < 2; round++) {
      act(Sayo, dress)
      next()
    }
    expect([
      fighter(Gen).state.bleeds,
      severities(fighter(Gen)),
      fighter(Sayo).build.bandages,
    ]).toEqual([[], ['ordinary', 'ordinary'], 1])
  })

  test('the dying wait for the GM’s word, and rest heals nothing', async () => {
    const { run, fightId, gen, Gen } = await dojo()
    for (const damage of [7, 19, 1]) run('wound.hit', { id: Gen, damage })
    run('encounter.close', { id: fightId, outcome: 'won', xp: 2 })
    run('camp.rest', {})
    expect(run('character.list', {}).find(({ id }) => id === gen)).toMatchObject({
      status: 'active',
      build: { experience: 2 },
      state: { dying: true, doomed: true, wounds: [{ severity: 'ordinary' }] },
    })
  })
})

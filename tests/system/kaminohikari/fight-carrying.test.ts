import { describe, expect, test } from 'vitest'
import { scoring } from '../../support/dojo'
import { dojo } from '../../support/dojo-campaign'

/** The ronin's heavy club is in the air as round 2 begins. */
async function midSwing() {
  const scene = await dojo()
  const { run, act, leave, next, Ronin, Sayo, club } = scene
  leave(Ronin, 2)
  act(Ronin, { kind: 'attack', weaponId: club, targetId: Sayo })
  next()
  return { ...scene, outlook: () => run('clash.carried', { id: Ronin }) }
}

describe('a carried attack', () => {
  test.each([
    [
      'notInHand',
      ({ act, blow, Sayo }) => act(Sayo, blow({ hits: true, manoeuvres: { disarm: true } })),
    ],
    ['prone', ({ lay, Ronin }) => lay(Ronin, 'prone')],
    ['targetGone', ({ run, Sayo }) => run('combatant.setFate', { id: Sayo, fate: 'fled' })],
    ['noTarget', ({ run, Sayo }) => run('combatant.remove', { id: Sayo })],
    ['targetTooFar', ({ put, Sayo }) => put(Sayo, 4, 5)],
  ])('does not land, and may be dropped: %s', async (code, spoil) => {
    const scene = await midSwing()
    const { run, refused, outlook, fighter, Ronin } = scene
    spoil(scene)
    expect([outlook().obstacle.code, refused('clash.resume', { id: Ronin })]).toEqual([code, code])
    run('clash.breakOff', { id: Ronin })
    expect(fighter(Ronin)).toMatchObject({ pending: null, pointsLeft: 6 })
  })

  test('lands out of reach only on the GM’s word', async () => {
    const { run, put, outlook, entries, Ronin, Sayo } = await midSwing()
    put(Sayo, 4, 5)
    expect(outlook()).toMatchObject({ canOverrule: true, odds: { tooFar: true } })
    run('clash.resume', { id: Ronin, overrule: true })
    expect(entries('attack')).toHaveLength(1)
  })

  test('that is heavy is parked neither by a stance nor by waiting', async () => {
    const { run, refused, next, fighter, entries, fightId, Ronin } = await midSwing()
    expect(refused('clash.setStance', { id: Ronin, stance: 'defence' })).toBe('unbreakable')
    expect(run('clash.get', { fightId }).due).toMatchObject([{ kind: 'carried' }])
    next()
    expect([fighter(Ronin).pending, entries('attack').length]).toEqual([null, 1])
  })

  test('that is heavy and cannot land lapses with the round', async () => {
    const { lay, next, fighter, entries, Ronin } = await midSwing()
    lay(Ronin, 'prone')
    next()
    expect([fighter(Ronin).pending, entries('attack'), entries('carried')[0].owed]).toEqual([
      null,
      [],
      null,
    ])
  })

  test('keeps the dice of concentration that its odds showed', async () => {
    const { run, act, blow, odds, leave, next, fighter, entries, Sayo } = await dojo()
    run('clash.setStance', { id: Sayo, stance: 'concentration' })
    next()
    run('clash.setStance', { id: Sayo, stance: 'basic' })
    leave(Sayo, 1)
    expect(odds({ focused: true })).toMatchObject({ carries: true, mine: { dice: { value: 9 } } })
    act(Sayo, blow({ focused: true }))
    expect(fighter(Sayo).focus).toBe('used')
    next()
    expect(run('clash.carried', { id: Sayo }).odds.mine.dice.value).toBe(9)
    run('clash.resume', { id: Sayo })
    expect(entries('attack')[0].contest.throws[0][0].dice).toHaveLength(9)
  })

  test('is never a counterattack, and the odds say so', async () => {
    const { run, act, odds, leave, refusal, blow, Sayo, Ronin, club } = await dojo()
    run('clash.setStance', { id: Sayo, stance: 'defence' })
    act(Ronin, { kind: 'attack', weaponId: club, targetId: Sayo })
    leave(Sayo, 2)
    expect(odds({ counter: true })).toMatchObject({ carries: false, obstacle: { code: 'noSpeed' } })
    const free = blow({ counter: true, cost: 0 })
    expect([refusal(Sayo, free), refusal(Sayo, free)]).toEqual([undefined, 'noCounter'])
  })
})

describe('a carried move', () => {
  const north = { kind: 'move', to: { col: 8, row: 0 } }

  test('goes as far as it is paid for, and keeps that when broken off', async () => {
    const { run, act, leave, hexOf, fighter, Gen } = await dojo()
    leave(Gen, 3)
    act(Gen, north)
    expect([hexOf(Gen), fighter(Gen).pending.owed]).toEqual([{ col: 8, row: 1 }, 1])
    run('clash.breakOff', { id: Gen })
    expect(hexOf(Gen)).toEqual({ col: 8, row: 1 })
  })

  test('does not end in a taken hex', async () => {
    const { act, leave, put, next, refused, Gen, Sayo } = await dojo()
    leave(Gen, 3)
    act(Gen, north)
    put(Sayo, 8, 0)
    next()
    expect(refused('clash.resume', { id: Gen })).toBe('wayBlocked')
  })

  test('counts a point that was paid towards a hard hex', async () => {
    const { run, act, cover, leave, next, hexOf, fighter, Gen } = await dojo()
    cover('marked', [[8, 3]], { cost: 2 })
    leave(Gen, 1)
    act(Gen, { kind: 'move', to: { col: 8, row: 3 } })
    expect(hexOf(Gen)).toEqual({ col: 8, row: 4 })
    next()
    run('clash.resume', { id: Gen })
    expect([hexOf(Gen), fighter(Gen).pointsLeft]).toEqual([{ col: 8, row: 3 }, 5])
  })

  test('into darkness takes one roll, and a failure stops at its edge', async () => {
    const { run, act, cover, leave, next, hexOf, fighter, entries, Gen } = await dojo()
    cover('darkness', [
      [8, 2],
      [8, 1],
      [8, 0],
    ])
    act(Gen, north)
    expect([hexOf(Gen), fighter(Gen).pointsLeft]).toEqual([{ col: 8, row: 3 }, 2])
    run('character.override', { id: Gen, stat: 'water', value: 4 })
    leave(Gen, 1)
    act(Gen, north, { roll: scoring(4, 4) })
    next()
    run('clash.resume', { id: Gen })
    expect([hexOf(Gen), entries('trial').length]).toEqual([north.to, 2])
  })
})

import { needToEnd } from '@rules/kaminohikari/attempt'
import { describe, expect, test } from 'vitest'
import { scoring } from '../../support/dojo'
import { dojo } from '../../support/dojo-campaign'

test.each(['dazed', 'stunned'])('the round’s end shows the need that the %s roll', async (kind) => {
  const { run, lay, next, entries, fightId, Sayo } = await dojo()
  run('wound.add', { id: Sayo, severity: 'serious' })
  lay(Sayo, kind)
  const [{ detail }] = run('clash.get', { fightId }).due
  next()
  expect([detail, entries('trial')[0].need]).toEqual(['7', 7])
})

describe('pledged dice of concentration', () => {
  async function focused() {
    const scene = await dojo()
    const { run, next, entries, Gen: id } = scene
    run('clash.setStance', { id, stance: 'concentration' })
    next()
    run('clash.setStance', { id, stance: 'basic' })
    run('clash.adjust', { id, changes: { focusPledged: true } })
    return { ...scene, pools: () => entries('trial').map(({ thrown }) => thrown.dice.length) }
  }

  test('go to one roll alone', async () => {
    const { run, pools, fighter, gen, Gen } = await focused()
    run('condition.faceFear', { id: gen, rank: 1 })
    run('condition.faceFear', { id: Gen, rank: 1 })
    expect([pools(), fighter(Gen).focus]).toEqual([[3, 6], 'used'])
  })

  test('go to a recovery at the round’s end, and the pledge ends with the round', async () => {
    const { lay, next, pools, fighter, Gen } = await focused()
    lay(Gen, 'dazed')
    next()
    expect([pools(), fighter(Gen).focusPledged]).toEqual([[6], false])
  })

  test('go to moving blind, and are kept by a move that takes no roll', async () => {
    const { act, lay, pools, Gen } = await focused()
    act(Gen, { kind: 'move', to: { col: 8, row: 3 } })
    lay(Gen, 'blinded')
    act(Gen, { kind: 'move', to: { col: 8, row: 2 } })
    expect(pools()).toEqual([6])
  })

  test('go to breaking a hold', async () => {
    const { act, lay, entries, Gen, Ronin } = await focused()
    lay(Gen, 'entangled', { holderId: Ronin })
    act(Gen, { kind: 'escape' })
    expect(entries('contest')[0].throws[0].map(({ dice }) => dice.length)).toEqual([6, 3])
  })
})

const style = (nature, ...names) => ({
  ...{ kind: 'style', name: nature, nature, level: 3 },
  techniques: names.map((name) => ({ name })),
})

describe('a technique in a combination', () => {
  async function withSpark() {
    const scene = await dojo()
    const { run, give, sayo: id } = scene
    const art = { partId: give(id, style('fire', 'Spark')), technique: 'Spark' }
    return { ...scene, id, art, shown: (more) => run('art.odds', { id, art, ...more }) }
  }

  test('needs a second style, and then succeeds above 5 with or without a target', async () => {
    const { run, give, refused, shown, entries, id, art } = await withSpark()
    const use = { id, art, combined: true }
    expect([shown().partners, refused('art.use', use)]).toEqual([[], 'noSecondStyle'])
    give(id, style('wood'))
    const faces = [{}, { combined: true }, { combined: true, targetIds: [] }].map(
      (more) => shown(more).rolls[0].mine.face,
    )
    expect(faces).toEqual([7, 5, 5])
    run('art.use', use, { dice: { attack: [6, 2, 2, 2, 2, 2], 'attack/against': scoring(0, 7) } })
    expect(entries('art')[0].success).toBe(true)
  })

  test('takes an ally’s speed once, as it lands, and tells of it', async () => {
    const { run, give, refused, shown, leave, next, fighter, entries, ...ids } = await withSpark()
    const { id, art, gen, Gen, Sayo, Ronin } = ids
    give(Ronin, style('wood'))
    const use = { id, art, combined: true, partnerId: gen }
    expect([gen, Ronin].map((partnerId) => refused('art.use', { ...use, partnerId }))).toEqual([
      'allyLacksStyle',
      'allyLacksStyle',
    ])
    give(gen, style('wood'))
    expect(shown().partners).toEqual([{ id: Gen, name: 'Gen' }])
    leave(Sayo, 1)
    run('art.use', use)
    expect(fighter(Gen).pointsLeft).toBe(6)
    next()
    run('clash.resume', { id: Sayo })
    expect([fighter(Gen).pointsLeft, entries('art')[0].contest.throws[0][0].face]).toEqual([3, 5])
    expect(entries('acted')).toMatchObject([{ who: 'Gen', text: 'Spark (Sayo)' }])
  })
})

describe('a renamed technique', () => {
  const named = (...names) => ({ techniques: names.map((name) => ({ name })) })

  test('is still carried over, and lands under its new name', async () => {
    const { run, give, leave, next, fighter, entries, sayo: id, Sayo } = await dojo()
    const partId = give(id, style('water', 'Mist', 'Wave'))
    leave(Sayo, 1)
    run('art.use', { id, art: { partId, technique: 'Wave' } })
    run('character.editPart', { id, partId, changes: named('Mist', 'Surge') })
    next()
    expect(fighter(Sayo).pending.text).toBe('Surge')
    run('clash.resume', { id: Sayo })
    expect(entries('art')).toMatchObject([{ name: 'Surge' }])
  })

  test('keeps its long work, which a deleted one does not leave to its neighbour', async () => {
    const { run, give } = await dojo()
    const { id } = run('character.create', { name: 'Hermit' })
    const partId = give(id, style('water', 'Wave', 'Mist'))
    const art = { partId, technique: 'Wave' }
    run('art.define', { id, art, changes: { minutes: 60 } })
    run('art.use', { id, art })
    const workAfter = (...names) => {
      run('character.editPart', { id, partId, changes: named(...names) })
      return run('character.get', { id }).state.undertakings.map(({ technique }) => technique)
    }
    expect([workAfter('Surge', 'Mist'), workAfter('Mist')]).toEqual([['Surge'], []])
  })
})

test('the flaw of blindness hinders as being blinded does, and the two do not add up', async () => {
  const { act, give, lay, odds, hexOf, entries, Sayo, sayo } = await dojo()
  give(sayo, { kind: 'perk', name: 'Blindness', blinds: true })
  expect(odds().mine.penalty.value).toBe(1)
  const hex = hexOf(Sayo)
  act(Sayo, { kind: 'move', to: { ...hex, col: hex.col - 1 } })
  expect(entries('trial')).toMatchObject([{ need: 4 }])
  lay(Sayo, 'blinded')
  expect(odds().mine.penalty.value).toBe(1)
})

test.each(['dazed', 'entangled'] as const)(
  'the need shown for ending %s is the one rolled',
  async (kind) => {
    const { run, lay, fighter, entries, Sayo } = await dojo()
    run('wound.add', { id: Sayo, severity: 'ordinary' })
    lay(Sayo, kind, { rank: 4 })
    const [condition] = fighter(Sayo).state.conditions
    const shown = needToEnd(fighter(Sayo), condition)
    run('condition.recover', { id: Sayo, conditionId: condition.id })
    expect([shown, entries('trial')[0].need]).toEqual([5, 5])
  },
)

import { range, sum } from '@rules/arithmetic'
import { describeEntry } from '@wording/base/entries'
import { describe, expect, test } from 'vitest'
import { heroIn } from '../../support/campaigns'
import { skirmish } from '../../support/skirmish'
import { south } from '../../support/week'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const hpOf = (campaign, id) => heroIn(campaign, id).sheet.hp.value
const named = ({ terms }) =>
  terms.filter(({ name }) => name).map(({ name, value }) => [name, value])
const enchantment = (spell, bonuses) => ({ spell, level: 1, effect: '', bonuses, dispelled: false })
const plus = (target, value, skill) => ({ target, value, ...(skill && { skill }) })

describe('an enchanted sword', () => {
  async function armed() {
    const week = await skirmish()
    const bonuses = [
      { stat: 'attack', value: 2 },
      { stat: 'damage', value: 1 },
      { stat: 'damage', value: 0, dice: '1d6' },
    ]
    const { id: sword } = week.run('item.add', {
      heroId: week.irma,
      name: 'Sword',
      type: 'weapon',
      place: 'worn',
      dice: [8],
      bonuses: [{ stat: 'damage', value: 3 }],
      enchantments: [enchantment('Flame', bonuses)],
    })
    const blow = (meansId = sword) => ({ id: week.Irma, meansId, targetIds: [week.Ghoul1] })
    const dice = { [`hit/${week.Ghoul1}`]: [15], damage: [5], [`damage/${sword}/0`]: [4] }
    return { ...week, sword, blow, dice }
  }

  test('hits harder, and says why', async () => {
    const { run, blow, dice, log } = await armed()
    const [odds] = run('tactics.odds', blow())
    expect(named(odds.hit.bonus)).toEqual([['Sword (Flame)', 2]])
    expect(odds.adds.dice).toEqual([{ name: 'Sword (Flame)', dice: '1d6' }])
    run('tactics.strike', blow(), { dice })
    expect(log()[0].text).toContain('damage 8 + 4 + 1 − 2 = 11')
  })

  test('does nothing for a fist', async () => {
    const { run, blow } = await armed()
    const [odds] = run('tactics.odds', blow('unarmed'))
    expect([named(odds.hit.bonus), odds.adds]).toEqual([[], { terms: [], dice: [] }])
  })

  test('does half of its own dice and number once it is damaged', async () => {
    const { run, blow, sword, Ghoul1 } = await armed()
    run('item.harm', { id: sword })
    const dice = { [`hit/${Ghoul1}`]: [15], damage: [5] }
    expect(run('tactics.strike', blow(), { dice }).impacts[0].amount.value).toBe(8 / 2 - 2)
  })

  test('keeps the dice that are typed for it, until its own change', async () => {
    const { run, blow, sword, Irma, fighter } = await armed()
    const move = () => fighter(Irma).means.find(({ id }) => id === sword).move
    expect(move().dice).toBe('1d8+3')
    run('tactics.strike', { ...blow(), move: { ...move(), dice: '2d8' } })
    expect(move().dice).toBe('2d8')
    run('item.edit', { id: sword, changes: { dice: [10] } })
    expect(move().dice).toBe('1d10+3')
  })
})

test('a lasting effect keeps all its figures from one fight to the next', async () => {
  const { campaign, run, fightId, irma, Irma } = await skirmish()
  const effect = { name: 'Curse', attack: -2, damage: 1, actions: 1, hpPerRound: '1', rounds: null }
  run('tactics.addEffect', { id: Irma, effect })
  run('encounter.close', { id: fightId, outcome: 'won' })
  const { id } = run('fight.start', {})
  const { fighters } = run('tactics.get', { fightId: id })
  expect(fighters.flatMap(({ effects }) => effects)).toMatchObject([effect])

  const [trait] = heroIn(campaign, irma).build.effects
  run('trait.remove', { id: trait.id })
  expect(run('effect.list', {})).toEqual([])
})

test('a blessing on the party is a term of every roll, in a fight and out of it', async () => {
  const { run, encounterId, veil, survival, roll, battle } = await ambushed()
  const modifiers = [plus('rolls', 2), plus('checks', 5, 'Survival')]
  run('effect.lay', { ids: ['party'], effect: { name: 'Grace', modifiers } })
  const check = (skillIds) =>
    run('check.odds', { heroId: veil, approach: { skillIds }, difficulty: 10 }).bonus.value
  expect([check([survival]), check([])]).toEqual([9 + 2 + 5, -10 + 5 + 2])

  expect(battle().fighters[0]).toMatchObject({ bonus: { value: 7 }, chances: { anySuccess: 1 } })
  roll(veil, 1)
  expect(battle().lines[0].roll).toMatchObject({ total: 7, degree: 'success' })

  const { id: foeId } = run('foe.create', { name: 'Imp' })
  run('fight.start', { encounterId })
  const [imp] = run('combatant.add', { fightId: encounterId, who: { foeId } })
  const strike = (id, target, move) =>
    run('tactics.odds', { id, meansId: 'other', targetIds: [target], move })[0]
  expect(named(strike(veil, imp.id, { attack: {} }).hit.bonus)).toEqual([['Grace', 2]])
  expect(named(strike(imp.id, veil, { save: { kind: 'negates' } }).save.bonus)).toEqual([
    ['Grace', 2],
  ])
  expect(named(strike(imp.id, veil, { attack: {} }).hit.bonus)).toEqual([])
})

test('a bonus to one skill follows it through a rename', async () => {
  const { run, veil, survival } = await weekCampaign()
  const bonuses = [{ stat: 'checks', value: 3, skill: 'Survival' }]
  run('trait.add', { heroId: veil, skillId: survival, name: 'Tracker', bonuses })
  run('skill.edit', { id: survival, changes: { name: 'Woodcraft' } })
  const approach = { skillIds: [survival] }
  expect(run('check.odds', { heroId: veil, approach, difficulty: 10 }).bonus.value).toBe(12)
})

test('rounds count on a group and on an item, and each bearer rolls for themselves', async () => {
  const { campaign, run, irma, osk, next } = await skirmish()
  const ring = run('item.add', { heroId: irma, name: 'Ring', type: 'ring', place: 'worn' })
  const lasts = { kind: 'rounds', rounds: 2 }
  run('effect.lay', { ids: ['party'], effect: { name: 'Smoke', eachRound: '-3' }, lasts })
  run('effect.lay', { ids: [ring.id], effect: { name: 'Mending', eachRound: '1' }, lasts })
  run('hero.changeHp', { id: irma, by: -10 })
  for (let turn = 0; turn < 8; turn++) next()
  expect([hpOf(campaign, irma), hpOf(campaign, osk)]).toEqual([65 - 10 - 6 + 2, 50 - 6])
  expect(run('effect.list', {})).toEqual([])
})

test('an effect laid in its bearer’s turn lasts through the next, by either command', async () => {
  const { run, Irma, fighter, next } = await skirmish()
  run('tactics.addEffect', { id: Irma, effect: { name: 'Haste' } })
  run('effect.lay', {
    ids: [Irma],
    effect: { name: 'Guard' },
    lasts: { kind: 'rounds', rounds: 1 },
  })
  const left = [1, 2, 3].map(() => (next(), fighter(Irma).effects.length))
  expect(left).toEqual([2, 2, 0])
})

describe('outside a fight, a figure for each round', () => {
  async function bearing(eachRound, lasts) {
    const week = await weekCampaign()
    week.run('hero.changeHp', { id: week.irma, by: -20 })
    week.run('effect.lay', { ids: [week.irma], effect: { name: 'Venom', eachRound }, lasts })
    const wait = () => week.run('clock.advance', { minutes: 600 })
    return { ...week, wait, hp: () => hpOf(week.campaign, week.irma) }
  }

  test('is rolled for the rounds that it has left, and the chronicle gives the sum', async () => {
    const { run, campaign, irma, wait, hp } = await bearing('-1d4', { kind: 'rounds', rounds: 4 })
    const seen = range(8).map(() => {
      expect(wait().stops).toEqual([])
      const { entry } = run('chronicle.list', {}).lines.find((line) => line.entry.rounds)
      const [{ totals }] = entry.rounds
      const lost = -sum(totals)
      expect(hp()).toBe(45 - lost)
      expect(describeEntry(campaign.store.translatorFor('en'), entry)).toContain(
        `Venom, 4 rounds of −1d4: −${totals.map(Math.abs).join(' − ')} = −${lost}.`,
      )
      run('hero.changeHp', { id: irma, by: lost })
      const effect = { name: 'Venom', eachRound: '-1d4' }
      run('effect.lay', { ids: [irma], effect, lasts: { kind: 'rounds', rounds: 4 } })
      return totals
    })
    expect(new Set(seen.flat()).size).toBeGreaterThan(1)
    expect([-1, -2, -3, -4]).toEqual(expect.arrayContaining(seen.flat()))
  })

  test('gives the same however the time is cut, and after an undo', async () => {
    const { run, wait, hp } = await bearing('1d4-3', { kind: 'rounds', rounds: 35 })
    wait()
    const atOnce = hp()
    run('history.undo', {})
    for (const minutes of [1, 1, 598]) run('clock.advance', { minutes })
    expect(hp()).toBe(atOnce)
  })

  test('is not rolled for a month on end where it cancels out', async () => {
    const { run, hp } = await bearing('1d6-1d6')
    const { stops } = run('clock.advance', { minutes: 30 * 24 * 60 })
    expect([stops, hp()]).toEqual([[], 45])
  })

  test('is named by the forecast of a march, which then comes true', async () => {
    const { run, hp } = await bearing('-1d4')
    const [{ time, entry }] = run('travel.forecast', { to: south(1) }).failing
    expect(entry).toMatchObject({ hero: 'Irma', reason: 'Venom', change: { after: 1 } })
    const { reached, stops } = run('travel.march', { to: south(1) })
    expect([reached, stops[0].told, hp()]).toEqual([time, [entry], 1])
  })

  test('is in the outlook of a rest, which then comes true', async () => {
    const { run, irma, hp } = await bearing('-1d6', { kind: 'rounds', rounds: 7 })
    run('campaign.setRules', { changes: { campEvents: false } })
    run('group.supply', { id: 'party', store: 'rations', by: 4 })
    // Unfed, she is not healed of it.
    const plan = { rest: 'normal', diets: { [irma]: { kind: 'none' } } }
    const { heroes, endsAt } = run('camp.outlook', plan)
    expect(run('camp.rest', plan).reached).toBe(endsAt)
    expect(hp()).toBeLessThan(45)
    expect(hp()).toBe(heroes.find(({ id }) => id === irma).hp.after)
  })

  test('heals without a stop', async () => {
    const { wait, hp } = await bearing('1')
    expect([wait().stops, hp()]).toEqual([[], 65])
  })

  test('stops the clock before it fells a hero, and then lets time go on', async () => {
    const { wait, hp } = await bearing('-1')
    const seen = [1, 2, 3].map(() => [wait().stops.map(({ reason }) => reason), hp()])
    expect(seen).toEqual([
      [['failing'], 1],
      [['failing'], 0],
      [[], 0],
    ])
  })
})

import { seededDice } from '@main/engine/seeded-dice'
import { HOUR } from '@rules/calendar/time'
import { HOUSE_RULES } from '@rules/kaminohikari/house-rules'
import { speechCost } from '@rules/kaminohikari/turns'
import { TRAVEL_RULES } from '@rules/travel/house-rules'
import { describe, expect, test } from 'vitest'
import { REAL_WORLD } from '@main/engine/environment'
import { groupIn, newCampaign, refusalOf } from '../support/campaigns'
import { scoring, setUpDojo } from '../support/dojo'

async function dojo({ rules = {}, environment } = {}) {
  const campaign = newCampaign({ system: 'kaminohikari', environment })
  const run = campaign.run.bind(campaign)
  run('campaign.setRules', { changes: rules })
  const ids = await setUpDojo(run)
  const next = (dice) => run('clash.next', { fightId: ids.fightId }, { dice })
  next()
  const blow = (more) => ({ kind: 'attack', weaponId: ids.katana, targetId: ids.Ronin, ...more })
  return {
    ...ids,
    campaign,
    run,
    next,
    blow,
    fighter: (id) =>
      run('clash.get', { fightId: ids.fightId }).fighters.find((each) => each.id === id),
    odds: (more, id = ids.Sayo) => run('clash.odds', { id, action: blow(more) }),
    act: (id, action, dice) => run('clash.act', { id, action }, { dice }),
    refusal: (id, action) => refusalOf(campaign, 'clash.act', { id, action }),
    lay: (id, kind, more) => run('condition.add', { id, kind, ...more }),
    entries: (kind) =>
      run('chronicle.list', {})
        .lines.map(({ entry }) => entry)
        .filter((entry) => entry.kind === kind),
  }
}

const severities = ({ state }) => state.wounds.map(({ severity }) => severity)

test.each([
  [{ system: 'kaminohikari' }, true],
  [{ system: 'gekokujo' }, false],
])('a new campaign of %o counts plain days: %s', (options, countsDays) => {
  expect(newCampaign(options).run('campaign.get', {}).calendar.countsDays).toBe(countsDays)
})

test('the real roller agrees with the shown odds', async () => {
  const ROLLS = 2500
  const { run, sayo, skill, gen } = await dojo({
    environment: { ...REAL_WORLD, throwDie: seededDice('odds') },
  })
  run('wound.add', { id: sayo, severity: 'ordinary' })
  const attempt = { basis: 'agility', skillId: skill, nature: 'water' }
  const opponent = { id: gen, attempt: { basis: 'fire', nature: 'fire' }, rerollsTies: true }
  for (const input of [
    { id: sayo, attempt, need: 1, raises: 1 },
    { id: sayo, attempt, opponent, raises: 1 },
  ]) {
    const [chance] = run('pool.odds', input).chances
    let wins = 0
    for (let roll = 0; roll < ROLLS; roll++) {
      const { success, outcome } = run('pool.roll', input, { preview: true })
      wins += Number(success ?? outcome === 'win')
    }
    expect(chance).toBeGreaterThan(0.2)
    expect(Math.abs(wins / ROLLS - chance)).toBeLessThan(
      3 * Math.sqrt((chance * (1 - chance)) / ROLLS),
    )
  }
})

test('one game’s commands are refused in the other', async () => {
  const { campaign, sayo } = await dojo()
  expect(refusalOf(campaign, 'hero.changeHp', { id: sayo, by: -1 })).toBe('otherGame')
  expect(refusalOf(campaign, 'campaign.setRules', { changes: { castDivisor: 2 } })).toBe(
    'otherGame',
  )
  expect(refusalOf(newCampaign(), 'character.list', {})).toBe('otherGame')
})

test('a broad skill of 1 adds no dice but explodes, and a combination sets the face to 5', async () => {
  const { run, gen } = await dojo()
  const { id: skillId } = run('character.addPart', {
    id: gen,
    part: { kind: 'skill', name: 'Blades', broad: true },
  })
  const attempt = { basis: 'will', skillId, nature: 'fire', combined: true }
  expect(run('pool.odds', { id: gen, attempt, against: 'water', retries: 2 })).toMatchObject({
    mine: { dice: { value: 3 }, explodes: true, face: 5 },
    need: { value: 3 },
  })
})

test.each([
  ['Stop right there, you dog!', 0],
  ['One two three four five six', 1],
  ['a b c d e f g h i j k', 2],
])('“%s” costs %i', (text, cost) => expect(speechCost(text)).toBe(cost))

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

test('days awake add up, the first roll comes two hours after the last of them, and sleep clears all', async () => {
  const { run, fightId, sayo, gen } = await dojo()
  run('encounter.close', { id: fightId, outcome: 'won' })
  run('hero.setStatus', { id: gen, status: 'benched' })
  const penalty = () => run('character.get', { id: sayo }).penalty.value
  run('clock.advance', { minutes: 47 * HOUR })
  expect(penalty()).toBe(1)
  expect(run('clock.advance', { minutes: 99 * HOUR })).toEqual({
    reached: (6 + 74) * HOUR,
    stops: [{ reason: 'asleep', subject: 'Sayo' }],
  })
  run('clock.advance', { minutes: 7 * HOUR })
  expect(penalty()).toBe(3)
  run('clock.advance', { minutes: HOUR })
  expect(run('character.get', { id: sayo }).state).toMatchObject({ awake: 0, conditions: [] })
})

test('a ritual stops the clock when it is complete', async () => {
  const { run, gen } = await dojo()
  const { id: partId } = run('character.addPart', {
    id: gen,
    part: { kind: 'ritual', name: 'Rain', minutes: 90 },
  })
  run('character.usePart', { id: gen, partId })
  expect(run('clock.wait', {})).toEqual({
    reached: 6 * HOUR + 90,
    stops: [{ reason: 'ritual', subject: 'Rain' }],
  })
})

function bledTwice({ run, fighter, next, Gen }) {
  run('wound.hit', { id: Gen, damage: 6, bleeds: true })
  for (const face of [4, 4]) next({ [fighter(Gen).state.bleeds[0].id]: [face] })
  return severities(fighter(Gen)).length
}

/** For each rule: something to measure, and the result under each setting, the default first. */
const EFFECTS = {
  elementValue: [
    ({ run, gen }) =>
      run('character.edit', { id: gen, changes: { characteristics: { reflexes: 6 } } }) ??
      run('character.get', { id: gen }).stats.fire.value,
    [3, 6, 4, 9],
  ],
  tiedAttack: [
    ({ act, blow, entries, Sayo }) =>
      act(Sayo, blow()) ?? entries('attack')[0].contest.throws.length,
    [1, 20],
  ],
  headHits: [
    ({ run, fighter, Gen }) =>
      run('wound.hit', { id: Gen, damage: 7, part: 'skull' }) ?? severities(fighter(Gen)).join(),
    ['ordinary,ordinary', 'serious'],
  ],
  bleeding: [bledTwice, [8, 0, 1]],
  tracksRations: [({ campaign }) => groupIn(campaign).appetite, [0, 2]],
}

test.each(Object.keys(HOUSE_RULES).filter((name) => !(name in TRAVEL_RULES)))(
  '%s changes a result',
  async (name) => {
    const [measure, results] = EFFECTS[name]
    for (const [index, setting] of (HOUSE_RULES[name].options ?? [false, true]).entries()) {
      expect(measure(await dojo({ rules: { [name]: setting } })), String(setting)).toBe(
        results[index],
      )
    }
  },
)

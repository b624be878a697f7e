import { describe, expect, test } from 'vitest'
import { dojo, severities } from '../../support/dojo-campaign'
import { named, roadCampaign } from '../../support/road-campaign'

test('a short sheet gives the characteristics back, but for an element that was changed', () => {
  const { run, sayo: id, sheet } = roadCampaign()
  const edit = (changes) => run('character.edit', { id, changes })
  edit({ characteristics: { intellect: 5, reflexes: 2, will: 4 } })
  const before = sheet().build.characteristics
  edit({ elements: {} })
  edit({ elements: null })
  expect(sheet().build.characteristics).toEqual(before)
  edit({ elements: { metal: 6 } })
  edit({ elements: null, characteristics: { endurance: 1 } })
  expect(sheet().build.characteristics).toEqual({ ...before, will: 6, endurance: 1 })
})

test('a weaker fear leaves the stronger, and a stronger takes its place', () => {
  const { run, sayo: id, sheet } = roadCampaign()
  const after = (rank) => run('condition.faceFear', { id, rank }) ?? sheet().penalty.value
  expect([3, 1, 4].map(after)).toEqual([3, 3, 4])
})

test('the dying do nothing, by any door', () => {
  const { run, sayo: id, gen, give, refusal, sheet } = roadCampaign()
  const [seal, rite, bell] = ['ofuda', 'ritual', 'artifact'].map((kind) =>
    give({ kind, name: kind }),
  )
  run('condition.add', { id, kind: 'fear' })
  run('wound.setDying', { id, dying: true })
  const attempt = { basis: 'strength' }
  const calls = [
    ['pool.roll', { id, attempt }],
    ['pool.roll', { id: gen, attempt, opponent: { id, attempt } }],
    ['pool.group', { heroes: [{ id, attempt }] }],
    ['condition.faceFear', { id, rank: 1 }],
    ['condition.recover', { id, conditionId: sheet().state.conditions[0].id }],
    ['character.usePart', { id, partId: seal }],
    ['character.usePart', { id, partId: rite }],
    ['art.use', { id, art: { partId: seal } }],
    ['art.attune', { id, partId: bell }],
  ]
  expect(calls.map((call) => refusal(...call))).toEqual(calls.map(() => 'isDying'))
})

test('the hit that fells at a stroke is one serious wound once they are brought back', () => {
  const { run, sayo: id, sheet } = roadCampaign()
  run('wound.hit', { id, damage: 19, part: 'leftLeg' })
  for (const dying of [false, true, false]) run('wound.setDying', { id, dying })
  expect(sheet().state.wounds).toMatchObject([{ severity: 'serious', part: 'leftLeg' }])
})

describe('an effect is a named term', () => {
  const lay = (run, id, name, figures, lasts) =>
    run('effect.lay', { ids: [id], effect: { name, ...figures }, lasts })
  const adding = (target, value, skill) => ({ modifiers: [{ target, value, skill }] })

  test('from a hero, a group, a thing or a foe, in each sum that it touches', async () => {
    const { run, odds, sayo, katana, Ronin, skill } = await dojo()
    lay(run, 'party', 'Blessing', adding('dice', 1))
    lay(run, sayo, 'Drill', adding('attack', 2, 'katana'))
    lay(run, sayo, 'Doubt', adding('need', 1, 'Katana'))
    lay(run, katana, 'Flame', { ...adding('damage', 1), damageDice: '1d4' })
    lay(run, Ronin, 'Mud', adding('defence', -2))

    const { mine, theirs, damage } = odds()
    expect(named(mine.dice)).toEqual(['agility 3', 'Katana 3', 'Drill 2', 'Blessing 1'])
    expect(named(mine.penalty)).toEqual(['Doubt 1'])
    expect(named(theirs.dice)).toContain('Mud -2')
    expect([named(damage.dice), damage.extra]).toEqual([
      ['earth 3', 'Flame 1'],
      [{ name: 'Flame', dice: '1d4' }],
    ])

    const fist = odds({ weaponId: 'fist' })
    expect([
      fist.mine.dice.value,
      fist.mine.penalty.value,
      fist.damage.dice.value,
      fist.damage.extra,
    ]).toEqual([4, 0, 3, []])
    expect(
      run('pool.odds', { id: sayo, attempt: { basis: 'will', skillId: skill } }).need.value,
    ).toBe(2)
  })

  test('and its damage dice are rolled with the blow', async () => {
    const { run, act, blow, entries, Sayo, katana } = await dojo()
    lay(run, katana, 'Flame', { damageDice: '1d4' })
    act(Sayo, blow({ hits: true }), { damage: [1, 1, 1, 4] })
    expect(entries('attack')[0].injury.damage).toBe(7)
  })

  test('that is rolled once at each round’s end, until it ends', async () => {
    const { run, next, fighter, fightId, Ronin, Gen } = await dojo()
    lay(run, Ronin, 'Fire', { eachRound: '-7' }, { kind: 'rounds', rounds: 2 })
    const [due] = run('clash.get', { fightId }).due
    run('clash.settle', { id: Ronin, dueId: due.id })
    for (let round = 0; round < 3; round++) next()
    expect(severities(fighter(Ronin))).toEqual(['ordinary', 'ordinary'])

    run('wound.add', { id: Gen, severity: 'ordinary' })
    run('wound.add', { id: Gen, severity: 'serious' })
    lay(run, Gen, 'Balm', { eachRound: '2' })
    next()
    expect(severities(fighter(Gen))).toEqual(['serious'])
  })
})

test('a condition with an end in rounds counts them on the board', async () => {
  const { lay, next, fighter, Gen } = await dojo()
  lay(Gen, 'blinded', { lasts: { kind: 'rounds', rounds: 2 } })
  const after = () => next() ?? fighter(Gen).state.conditions.length
  expect([after(), after()]).toEqual([1, 0])
})

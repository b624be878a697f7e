import { DAY, HOUR } from '@rules/calendar/time'
import { describe, expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { scoring } from '../../support/dojo'
import { dojo, severities } from '../../support/dojo-campaign'
import { DAWN, named, roadCampaign } from '../../support/road-campaign'

const TIDE = {
  kind: 'style',
  name: 'Tide',
  nature: 'water',
  level: 3,
  techniques: [{ name: 'Wave', upgrades: 2 }],
}

async function withWave(changes = {}) {
  const scene = await dojo()
  const { run, sayo: id } = scene
  const give = (part) => run('character.addPart', { id, part }).id
  const [art, ki] = [
    { partId: give(TIDE), technique: 'Wave' },
    give({ kind: 'counter', name: 'Ki', count: 3 }),
  ]
  const define = (more) => run('art.define', { id, art, changes: more })
  define({ counterId: ki, spends: 2, ...changes })
  return {
    ...{ ...scene, art, define },
    shown: (more) => run('art.odds', { id, art, ...more }),
    use: (dice, more) => run('art.use', { id, art, ...more }, { dice }),
    ki: () => run('character.get', { id }).build.parts.at(-1).count,
  }
}

test('the first guess comes from the sheet, and the first use settles it', () => {
  const { run, sayo: id, give } = roadCampaign()
  const [partId, brush] = [
    give({ ...TIDE, magic: true }),
    give({ kind: 'skill', name: 'Каллиграфия' }),
  ]
  give({ kind: 'ofuda', name: 'Seal' })
  const water = { basis: 'water', nature: 'water', element: 'water', skillId: partId }
  expect(run('art.list', { id })).toMatchObject([
    { kind: 'magic', works: water },
    { kind: 'technique', works: water },
    { kind: 'ofuda', works: { roll: 'none' } },
    { kind: 'making', works: { skillId: brush } },
  ])
  run('art.use', { id, art: { partId } })
  expect(run('art.list', { id }).map(({ isGuessed }) => isGuessed)).toEqual([
    false,
    true,
    true,
    true,
  ])
})

describe('a technique in a fight', () => {
  test('warns beforehand if a hit would do nothing', async () => {
    const { run, sayo: id, shown, define } = await withWave()
    const after = (changes) => (define(changes), shown().harmless)
    const changes = [
      {},
      { die: 0 },
      { conditions: [{ kind: 'dazed' }] },
      { conditions: [], roll: 'need' },
    ]
    expect(changes.map(after)).toEqual([false, true, false, false])

    define({ die: 6, roll: 'defence' })
    const effect = { name: 'Palsy', modifiers: [{ target: 'damage', value: -9 }] }
    run('effect.lay', { ids: [id], effect })
    expect(shown()).toMatchObject({ damage: { dice: { value: 0 } }, harmless: true })
  })

  test('is aimed for the raises that a weapon’s aim takes, which add no damage', async () => {
    const { use, shown, define, fighter, run, Ronin } = await withWave({
      counterId: null,
      speed: 1,
    })
    const [plain, aimed] = [shown(), shown({ aim: 'leftArm' })]
    expect([aimed.rolls[0].chances[0], aimed.damage]).toEqual([
      plain.rolls[0].chances[2],
      plain.damage,
    ])
    const against = { 'attack/against': scoring(0, 7) }
    use({ attack: scoring(2, 8), ...against }, { aim: 'leftArm' })
    expect(fighter(Ronin).state.wounds).toEqual([])
    use({ attack: scoring(3, 8), ...against, damage: [3, 3, 3] }, { aim: 'leftArm' })
    expect(fighter(Ronin).state.wounds).toMatchObject([{ part: 'leftArm' }])
    expect(run('player.chronicle', { language: 'en' })[0].text).toContain(
      '“Wave”, aimed: left arm → ',
    )

    define({ die: 0 })
    expect(shown({ aim: 'eyes' }).rolls).toEqual(shown().rolls)
  })

  test('that misses has its backlash, whose dice a foe keeps to itself', async () => {
    const { run, give, fighter, entries, Ronin } = await dojo()
    const use = { id: Ronin, art: { partId: give(Ronin, TIDE), technique: 'Wave' } }
    run('art.define', { ...use, changes: { backlash: '1d4 + 7' } })
    run('art.use', use, { dice: { attack: scoring(0, 8), backlash: [2] } })
    expect([severities(fighter(Ronin)), entries('backlash')[0].roll.total]).toEqual([
      ['ordinary'],
      9,
    ])
    expect(run('player.chronicle', { language: 'en' })[0].text).toBe(
      'Ronin, the backlash of “Wave”: damage 9: 1 ordinary wound.',
    )
  })

  test('costs speed and its counter, is rolled against defence, wounds and dazes', async () => {
    const lasts = { kind: 'rounds', rounds: 2 }
    const { use, shown, ki, fighter, Sayo, Ronin } = await withWave({
      conditions: [{ kind: 'dazed', lasts }],
    })
    expect(named(shown().rolls[0].mine.dice)).toEqual(['water 3', 'Tide 3', 'upgrades 2'])
    use({
      attack: scoring(2, 8),
      'attack/against': scoring(1, 7),
      location: [5],
      damage: [3, 3, 3],
    })
    expect([fighter(Sayo).pointsLeft, ki(), severities(fighter(Ronin))]).toEqual([
      3,
      1,
      ['ordinary'],
    ])
    expect(fighter(Ronin).state.conditions).toMatchObject([{ kind: 'dazed', ends: lasts }])
    expect(shown().obstacle.code).toBe('artCosts')
  })

  test('gains from its upgrades in the way that is chosen', async () => {
    const { define, shown, use, run, sayo } = await withWave({ upgrade: 'damage' })
    expect([shown().damage.dice.value, shown().rolls[0].mine.dice.value]).toEqual([5, 6])
    define({ upgrade: 'speed', speed: 2 })
    expect(shown().speed.value).toBe(1)
    define({
      upgrade: 'duration',
      roll: 'none',
      aim: 'self',
      die: 0,
      lasts: { kind: 'rounds', rounds: 2 },
    })
    use()
    expect(run('effect.list', { id: sayo })).toMatchObject([{ name: 'Wave', ends: { rounds: 6 } }])
  })

  test('that is carried over pays its counter once, as it lands, and is checked again then', async () => {
    const { use, ki, next, run, campaign, fighter, Sayo, Ronin } = await withWave({ speed: 8 })
    const put = (col) => run('combatant.edit', { id: Ronin, changes: { hex: { col, row: 4 } } })
    use()
    next()
    put(12)
    expect([ki(), refusalOf(campaign, 'clash.resume', { id: Sayo })]).toEqual([3, 'artTooFar'])
    put(9)
    run('clash.resume', { id: Sayo })
    expect([ki(), fighter(Sayo).pointsLeft]).toEqual([1, 4])
  })

  test('keeps to the stance, and cannot be a long one', async () => {
    const { run, shown, define, Sayo } = await withWave()
    run('clash.setStance', { id: Sayo, stance: 'defence' })
    expect(shown().obstacle.code).toBe('stanceForbids')
    define({ roll: 'none', aim: 'self', minutes: 5 })
    expect(shown().obstacle.code).toBe('artTooSlow')
  })

  test('of a foe hides its dice and stores from the players', async () => {
    const { run, Ronin: id, Sayo, entries } = await dojo()
    const partId = run('character.addPart', {
      id,
      part: { kind: 'ofuda', name: 'Curse', count: 77 },
    }).id
    run('art.define', { id, art: { partId }, changes: { roll: 'defence' } })
    run('art.use', { id, art: { partId }, targetIds: [Sayo] })
    expect(entries('art')[0].spent).toEqual([{ name: 'Curse', amount: 1, left: 76 }])
    const { text } = run('player.chronicle', {}).find((line) => line.text.includes('Curse'))
    expect(text).toMatch(
      /^Ronin, “Curse” → Sayo: 0 successes against \[[1 ]+\] > 7: 0 successes, a miss\.$/,
    )
  })
})

test('what hinders or heals a foe from its own sheet is kept from the players', async () => {
  const { run, next, Ronin: id, entries } = await dojo()
  const give = (part) => run('character.addPart', { id, part }).id
  give({
    kind: 'perk',
    name: 'Secret curse',
    modifiers: [{ target: 'need', value: 1 }],
    eachRound: '1',
  })
  const art = { partId: give({ kind: 'ofuda', name: 'Seal' }) }
  run('art.define', { id, art, changes: { roll: 'need' } })
  run('art.use', { id, art })
  next()
  for (const kind of ['art', 'ticked']) expect(JSON.stringify(entries(kind))).toContain('Secret')
  const seen = JSON.stringify(run('player.chronicle', {}))
  expect([seen.includes('Seal'), seen.includes('Secret')]).toEqual([true, false])
})

describe('an ofuda', () => {
  test('is made with time and a roll, one more for each raise, and then used up', () => {
    const { run, sayo: id, give, part, wait, sheet, refusal } = roadCampaign()
    const partId = give({ kind: 'ofuda', name: 'Seal', count: 0 })
    const making = { id, art: { partId, making: true }, raises: 1 }
    run('art.use', making)
    expect(refusal('art.use', making)).toBe('artUnderWay')
    expect(wait(DAY)).toEqual({
      reached: DAWN + HOUR,
      stops: [{ reason: 'ready', subject: 'Seal' }],
    })
    run('art.use', making, { dice: { roll: scoring(3, 3) } })
    expect(part(partId).count).toBe(2)

    const changes = { lasts: { kind: 'rest' }, modifiers: [{ target: 'defence', value: 2 }] }
    run('art.define', { id, art: { partId }, changes })
    run('art.use', { id, art: { partId } })
    run('character.usePart', { id, partId })
    expect([sheet().stats.defence.value, refusal('art.use', { id, art: { partId } })]).toEqual([
      9,
      'noneLeft',
    ])
  })

  test('that lasts runs down on the clock', () => {
    const { run, give, part, wait, sheet, lines } = roadCampaign()
    const modifiers = [{ target: 'defence', value: 1 }]
    const partId = give({
      kind: 'ofuda',
      name: 'Ward',
      lasting: true,
      count: 2,
      drain: HOUR,
      modifiers,
    })
    wait(90)
    expect([part(partId).count, sheet().stats.defence.value]).toEqual([1, 8])
    expect(run('effect.list', {})).toMatchObject([{ name: 'Ward', lapses: DAWN + 2 * HOUR }])
    wait(5 * HOUR)
    expect([lines('ofuda').map(({ at }) => at), sheet().stats.defence.value]).toEqual([
      [DAWN + 2 * HOUR],
      7,
    ])
  })
})

describe('a ritual', () => {
  function begun() {
    const road = roadCampaign()
    const use = { id: road.sayo, art: { partId: road.give({ kind: 'ritual', name: 'Rain' }) } }
    road.run('art.define', { ...use, changes: { aim: 'party', lasts: { kind: 'rest' } } })
    road.run('art.use', use)
    return { ...road, use }
  }

  test.each([
    [2, 2],
    [1, 0],
  ])('takes its time, and with %i successes lies on %i', (successes, laid) => {
    const { run, use, sheet } = begun()
    expect(run('clock.wait', {}).reached).toBe(DAWN + HOUR)
    run('art.use', use, { dice: { roll: scoring(successes, 3) } })
    expect([run('effect.list', {}).length, sheet().state.undertakings]).toEqual([laid, []])
  })

  test.each([
    [2, []],
    [1, ['serious']],
  ])('with a backlash and %i successes leaves its caster with %j', (successes, wounds) => {
    const { run, use, sheet, gen, refusal } = begun()
    expect(refusal('art.define', { ...use, changes: { backlash: '2d' } })).toMatch(/^dice/)
    run('art.define', { ...use, changes: { backlash: '1d6 + 12' } })
    run('clock.wait', {})
    run('art.use', use, { dice: { roll: scoring(successes, 3) } })
    expect([severities(sheet()), severities(sheet(gen))]).toEqual([wounds, []])
  })

  test('is broken off when its caster is dying', () => {
    const { run, sayo: id, wait, lines } = begun()
    run('wound.setDying', { id, dying: true })
    expect(wait(DAY).stops).toEqual([{ reason: 'abandoned', subject: 'Rain' }])
    expect(lines('ritual').map(({ entry }) => entry.stage)).toEqual(['begun', 'abandoned'])
  })

  test('that is deleted meanwhile is forgotten', () => {
    const { run, use, wait } = begun()
    run('character.removePart', { id: use.id, ...use.art })
    expect(wait(2 * HOUR).stops).toEqual([])
  })
})

test('one artifact applies, and none while another is being attuned', () => {
  const { run, sayo: id, give, wait, sheet } = roadCampaign()
  const artifact = (name, value) =>
    give({
      kind: 'artifact',
      name,
      attuned: true,
      minutes: HOUR,
      modifiers: [{ target: 'speed', value }],
    })
  const [, partId] = [artifact('Bell', 1), artifact('Mirror', 2)]
  const speed = () => sheet().stats.speed.value
  expect(speed()).toBe(7)
  run('art.attune', { id, partId })
  wait(59)
  expect(speed()).toBe(6)
  expect([wait(DAY).stops, speed()]).toEqual([[{ reason: 'attuned', subject: 'Mirror' }], 8])
})

test('dice that cannot be rolled are refused where they are typed', () => {
  const { sayo: id, give, refusal } = roadCampaign()
  const partId = give({ kind: 'ofuda', name: 'Seal' })
  expect(refusal('art.define', { id, art: { partId }, changes: { eachRound: '2d' } })).toMatch(
    /^dice/,
  )
  expect(refusal('character.editPart', { id, partId, changes: { damageDice: 'x' } })).toMatch(
    /^dice/,
  )
})

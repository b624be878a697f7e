import { describe, expect, test } from 'vitest'
import { dojo } from '../../support/dojo-campaign'

const style = (nature, level = 3) => ({ kind: 'style', name: nature, nature, level })
const poolOf = ({ dice, face }) => [dice.value, face]

describe('the first guess', () => {
  test('a weapon whose skill is a style fights in it, and so does the defence', async () => {
    const { run, give, odds, Sayo, Ronin, katana } = await dojo()
    const skillId = give(Sayo, style('fiveElements'))
    run('character.editPart', { id: Sayo, partId: katana, changes: { skillId } })
    give(Ronin, style('fire'))
    expect([odds().mine, odds().theirs].map(poolOf)).toEqual([
      [9, 6],
      [7, 8],
    ])
  })

  test('the chosen style and weapon are kept for the fight', async () => {
    const { run, give, odds, act, blow, next, fighter, Sayo, Ronin, katana } = await dojo()
    const [water, wood] = [give(Sayo, style('water')), give(Sayo, style('wood', 1))]
    give(Sayo, { ...style('earth', 5), magic: true })
    give(Ronin, style('fire'))
    expect([fighter(Sayo).styleId, fighter(Sayo).weaponId, odds().mine.face]).toEqual([
      water,
      katana,
      6,
    ])
    run('clash.choose', { id: Sayo, changes: { styleId: wood } })
    act(Sayo, blow({ weaponId: 'fist' }))
    next()
    expect([fighter(Sayo).styleId, fighter(Sayo).weaponId, odds().mine.face]).toEqual([
      wood,
      'fist',
      7,
    ])
    run('clash.choose', { id: Sayo, changes: { styleId: null } })
    expect(odds().manner.nature).toBe('none')
  })

  test('the Great Limit answers with its level, as the odds foretold', async () => {
    const { give, odds, act, entries, Sayo, Ronin, club } = await dojo()
    give(Sayo, style('greatLimit', 2))
    const swing = { kind: 'attack', weaponId: club, targetId: Sayo }
    const shown = odds(swing, Ronin)
    expect([shown.theirs.dice.value, shown.answer.mine.dice.value]).toEqual([11, 8])
    act(Ronin, swing)
    expect(entries('attack')[0].contest.throws[0][0].dice).toHaveLength(8)
  })

  test('a weapon finds the skill of its name, and a grapple the skill for it', async () => {
    const { give, odds, Gen } = await dojo()
    const weaponId = give(Gen, { kind: 'weapon', name: 'Катана' })
    const dice = (more) => odds({ weaponId, ...more }, Gen).mine.dice.value
    expect([dice(), odds({ weaponId }, Gen).manner.skillId]).toEqual([3, null])
    give(Gen, { kind: 'skill', name: 'Владение катаной', level: 2 })
    give(Gen, { kind: 'skill', name: 'Сумо', level: 4, uses: ['escape'] })
    const fist = { weaponId: 'fist' }
    expect([dice(), dice(fist), dice({ ...fist, manoeuvres: { grapple: true } })]).toEqual([
      5, 3, 7,
    ])
  })
})

describe('generation', () => {
  const manner = { nature: 'fire', combined: true }

  test('needs a second style, or the Five Elements', async () => {
    const { give, odds, refusal, blow, Sayo, Gen } = await dojo()
    give(Sayo, style('fire'))
    give(Sayo, style('metal'))
    expect(refusal(Sayo, blow({ manner }))).toBe('noSecondStyle')
    give(Sayo, style('wood'))
    expect(odds({ manner }).mine.face).toBe(5)
    give(Gen, style('fiveElements'))
    const five = { weaponId: 'fist', manner: { nature: 'fiveElements', combined: true } }
    expect(odds(five, Gen).mine.face).toBe(5)
  })

  test('an ally with the style pays once, as it lands, and is named', async () => {
    const { run, give, act, refusal, blow, leave, next, fighter, entries, Sayo, Gen } = await dojo()
    const joint = blow({ manner, partnerId: Gen })
    expect(refusal(Sayo, joint)).toBe('allyLacksStyle')
    give(Gen, style('wood'))
    act(Sayo, blow({ partnerId: Gen }))
    leave(Sayo, 1)
    act(Sayo, joint)
    expect(fighter(Gen).pointsLeft).toBe(6)
    next()
    run('clash.resume', { id: Sayo })
    expect(fighter(Gen).pointsLeft).toBe(3)
    expect(entries('attack').map(({ partner }) => partner)).toEqual(['Gen', undefined])
    next()
    run('clash.setStance', { id: Gen, stance: 'concentration' })
    expect(refusal(Sayo, joint)).toBe('stanceForbids')
  })
})

describe('footing', () => {
  test('the defence shown follows stance and guard, and a guard ends with its stance', async () => {
    const { run, lay, fighter, Sayo, Gen } = await dojo()
    const shown = () => [Sayo, Gen].map((id) => fighter(id).defence.value)
    run('clash.guard', { id: Gen, wardId: Sayo })
    expect(shown()).toEqual([10, 6])
    run('clash.setStance', { id: Gen, stance: 'attack' })
    expect([shown(), fighter(Gen).wardId]).toEqual([[7, 4], null])
    run('clash.guard', { id: Sayo, wardId: Gen })
    lay(Sayo, 'stunned')
    expect([shown(), fighter(Sayo).wardId]).toEqual([[0, 4], null])
  })

  test('a hold ends when the holder walks out of reach, which a lasso makes longer', async () => {
    const { give, act, blow, next, fighter, Gen, Ronin } = await dojo()
    const isHeldAfter = (row) => {
      act(Gen, { kind: 'move', to: { col: 8, row } })
      return fighter(Ronin).state.conditions.length > 0
    }
    const grapple = (weaponId) =>
      act(Gen, blow({ weaponId, hits: true, manoeuvres: { grapple: true } }))
    grapple('fist')
    expect(isHeldAfter(3)).toBe(false)
    next()
    grapple(give(Gen, { kind: 'weapon', name: 'Lasso', reach: 3 }))
    expect([isHeldAfter(2), isHeldAfter(1)]).toEqual([true, false])
  })

  test('disarming chooses its weapon, and a broken one is not taken up', async () => {
    const { give, act, blow, refusal, fighter, entries, Sayo, Ronin, club } = await dojo()
    const knife = give(Ronin, { kind: 'weapon', name: 'Knife' })
    act(Sayo, blow({ hits: true, manoeuvres: { disarm: true }, disarmsId: knife, breaks: true }))
    expect(entries('attack')).toMatchObject([{ dropped: 'Knife', broken: true }])
    expect(fighter(Ronin).weaponId).toBe(club)
    expect(refusal(Ronin, { kind: 'ready', text: 'Knife', weaponId: knife })).toBe('weaponBroken')
  })

  test('an archer is hindered by smoke on the line and by lying down', async () => {
    const { give, put, cover, lay, odds, Gen, Ronin } = await dojo()
    const weaponId = give(Gen, { kind: 'weapon', name: 'Bow', weight: 'bow' })
    const shot = () => odds({ weaponId }, Gen).mine
    put(Ronin, 8, 0)
    cover('darkness', [[8, 1]])
    cover('smoke', [[6, 2]])
    expect(shot().penalty.value).toBe(0)
    cover('mist', [[8, 2]])
    expect(shot().penalty.value).toBe(1)
    cover('smoke', [[8, 3]])
    lay(Gen, 'prone')
    expect([shot().penalty.value, shot().dice.value]).toEqual([3, 1])
  })

  test('higher ground is four feet above the target', async () => {
    const { run, odds, Sayo, Ronin } = await dojo()
    const diceAt = ([own, theirs]) => {
      run('clash.adjust', { id: Sayo, changes: { height: own } })
      run('clash.adjust', { id: Ronin, changes: { height: theirs } })
      return odds().mine.dice.value
    }
    expect(
      [
        [3, 0],
        [4, 0],
        [10, 7],
        [10, 5],
        [0, -4],
      ].map(diceAt),
    ).toEqual([6, 7, 6, 7, 7])
  })
})

test('the prompt for dice says whose roll it is', async () => {
  const { campaign, give, blow, Sayo, Ronin } = await dojo()
  give(Ronin, style('greatLimit'))
  const [dice, asked] = [{}, []]
  for (;;) {
    const input = { id: Sayo, action: blow() }
    const { error } = campaign.call({ name: 'clash.act', input, askForDice: true, dice })
    if (!error) break
    asked.push(error.params.purpose)
    dice[error.params.key] = Array(parseInt(error.params.expression)).fill(1)
  }
  expect(asked).toEqual(['attack', 'defence', 'counter', 'defence'])
})

import { describe, expect, test } from 'vitest'
import { heroIn, refusalOf } from '../../support/campaigns'
import { skirmish } from '../../support/skirmish'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const hpOf = (campaign, id) => heroIn(campaign, id).sheet.hp.value

test('a bow from the pack shoots with Bows, gives its bonus, and wears', async () => {
  const { campaign, run, fightId, veil, Veil, Ghoul1, fighter } = await skirmish()
  const bonuses = [{ stat: 'attack', value: 1 }]
  const fields = { name: 'Длинный лук', type: 'weapon', dice: [8], quality: 'low', bonuses }
  const { id } = run('item.add', { heroId: veil, ...fields })
  const shot = { id: Veil, meansId: id, targetIds: [Ghoul1] }
  run('tactics.strike', shot)
  run('skill.add', { heroId: veil, name: 'Луки', level: 15 })
  expect(run('tactics.odds', shot)[0].hit.bonus.value).toBe(16)
  expect(fighter(Veil).means[0].isPacked).toBe(false)
  run('encounter.close', { id: fightId, outcome: 'won' })
  expect(heroIn(campaign, veil).items).toMatchObject([{ place: 'worn', condition: 'damaged' }])
})

test('first guesses come from the sheet', async () => {
  const { run, talen, magic } = await weekCampaign()
  const skill = (name) => run('skill.add', { heroId: talen, name, level: 5 }).id
  const [fists, aiming] = [skill('Рукопашный бой'), skill('Боевая магия')]
  const spell = { parentId: magic, kind: 'spell', level: 1 }
  run('ability.add', { ...spell, name: 'Лечение ран', description: 'Лечит 2к8+1 ОЗ.' })
  const of = (wanted) => run('hero.means', { id: talen }).means.find(({ name }) => name === wanted)
  expect(of('').move.attack.skillIds).toEqual([fists])
  expect(of('Flame').aim.skillIds).toEqual([aiming])
  expect(of('Лечение ран').move).toMatchObject({ kind: 'healing', dice: '2d8+1', save: null })
})

describe('what is said once on the sheet', () => {
  test('is cast on the road: it spends its cast and cost, and lays its effect', async () => {
    const { campaign, run, talen, irma, osk, flame } = await weekCampaign()
    const lasts = { kind: 'time', minutes: 60 }
    const effect = { name: 'Ward', bonuses: [{ stat: 'evasion', value: 2 }], lasts }
    const move = { dice: '1d8+3', kind: 'healing', effect, cost: { pool: 'mythic' } }
    run('hero.setMove', { id: talen, meansId: flame, move })
    run('hero.changeHp', { id: irma, by: -20 })
    const cast = { id: talen, meansId: flame, targetIds: [irma, osk] }
    run('tactics.strike', cast, { dice: { damage: [4] } })
    const evasion = () => heroIn(campaign, osk).sheet.stats.evasion.value
    expect([hpOf(campaign, irma), evasion()]).toEqual([52, 10])
    expect(heroIn(campaign, talen).state.used).toEqual({ 'casts/4': 1, mythic: 1 })
    run('clock.advance', { minutes: 60 })
    expect(evasion()).toBe(8)
    expect(refusalOf(campaign, 'tactics.strike', cast)).toBe('noneLeft')
  })

  test('holds for the next potion of that name, in anyone’s hands', async () => {
    const { run, osk, irma, potion } = await weekCampaign()
    run('hero.setMove', { id: osk, meansId: potion, move: { dice: '2d4+2', kind: 'healing' } })
    const { id } = run('item.add', { heroId: irma, name: 'Potion', type: 'consumable' })
    const dice = () =>
      run('hero.means', { id: irma }).means.find((each) => each.id === id).move.dice
    expect(dice()).toBe('2d4+2')
    run('hero.setMove', { id: irma, meansId: id, move: null })
    expect(dice()).toBe('')
  })

  test('costs its actions when the hero is on a board, even from the sheet', async () => {
    const { run, talen, flame, Talen, fighter } = await skirmish()
    run('hero.setMove', { id: talen, meansId: flame, move: { cost: { actions: 2 } } })
    run('tactics.strike', { id: talen, meansId: flame, targetIds: [talen] })
    expect(fighter(Talen).actionsLeft).toBe(0)
  })

  test('does not reach a hero who is elsewhere', async () => {
    const { campaign, run, osk, irma, potion } = await weekCampaign()
    run('hero.setStatus', { id: irma, status: 'benched' })
    const draught = { id: osk, meansId: potion, targetIds: [irma] }
    expect(refusalOf(campaign, 'tactics.strike', draught)).toBe('notAtHand')
  })
})

test('a hero over twice their capacity cannot move on the board', async () => {
  const { campaign, run, osk, Osk } = await skirmish()
  const [{ hex: to }] = run('tactics.reach', { id: Osk })
  run('hero.edit', { id: osk, changes: { unlistedLoad: 40 } })
  expect(run('tactics.reach', { id: Osk })).toEqual([])
  expect(refusalOf(campaign, 'tactics.move', { id: Osk, to })).toBe('tooLaden')
})

test('a spell with overruled hit points does damage: it reveals, and resistance is no part of the save', async () => {
  const { run, flame, Talen, Ghoul1, fighter } = await skirmish()
  run('tactics.adjust', { id: Talen, changes: { stealth: 30 } })
  const cast = { id: Talen, meansId: flame, targetIds: [Ghoul1], ruling: { amount: 9 } }
  expect(run('tactics.odds', cast)[0].save.bonus.value).toBe(2)
  run('tactics.strike', cast)
  expect(fighter(Talen).stealth).toBeNull()
})

test('an ally saves against damage, but not against a blessing unless the GM says so', async () => {
  const { run, flame, Talen, Irma, Ghoul1 } = await skirmish()
  const saves = (move, more) =>
    run('tactics.odds', {
      ...{ id: Talen, meansId: flame, targetIds: [Irma, Ghoul1], ...more },
      move: { save: { kind: 'halves' }, ...move },
    }).map(({ save }) => save !== null)
  expect(saves({ dice: '1d8', kind: 'healing' })).toEqual([false, true])
  expect(saves({ effect: { name: 'Blessing' } })).toEqual([false, true])
  expect(saves({ effect: { name: 'Sleep' } }, { resisted: true })).toEqual([true, true])
  expect(saves({ dice: '1d8' })).toEqual([true, true])
})

test.each([
  ['on the board', ({ run, Irma }) => run('tactics.changeHp', { id: Irma, by: 5 })],
  ['from the sheet', ({ run, irma }) => run('hero.changeHp', { id: irma, by: 5 })],
])('a hero who was ruled unconscious acts once healed %s', async (_, heal) => {
  const week = await skirmish()
  week.run('tactics.changeHp', { id: week.Irma, by: -99 })
  week.run('combatant.setFate', { id: week.Irma, fate: 'unconscious' })
  heal(week)
  expect(week.fighter(week.Irma).actionsLeft).toBe(2)
})

test('a full sheet changes none of a foe’s numbers', async () => {
  const { run, fightId, foeId, Irma, fighter } = await skirmish()
  const stats = {
    maxHp: 203,
    evasion: 14,
    physicalResistance: 4,
    magicResistance: 0,
    initiative: 6,
  }
  run('foe.edit', { id: foeId, changes: { block: { stats } } })
  const [bare, full] = [false, true].map((isFull) => {
    run('foe.setSheet', { id: foeId, full: isFull })
    const [{ id }] = run('combatant.add', { fightId, who: { foeId } })
    const [{ hit }] = run('tactics.odds', { id, meansId: 'own1', targetIds: [Irma] })
    return [hit.bonus.value, ...Object.keys(stats).map((stat) => fighter(id).stats[stat].value)]
  })
  expect(bare).toEqual([3, ...Object.values(stats)])
  expect(full).toEqual(bare)
})

test('an auto-battle is fought and won by those who are there', async () => {
  const { campaign, run, encounterId, offer, battle, irma, osk, veil } = await ambushed()
  const { attributes } = heroIn(campaign, irma).build
  const { id: latecomer } = run('hero.create', { name: 'Nia', attributes })
  const line = offer(osk, { kind: 'mythic' })
  offer(veil, { kind: 'mythic' })
  run('hero.setStatus', { id: osk, status: 'retired' })
  run('hero.setStatus', { id: veil, status: 'benched' })
  expect(battle().fighters.map(({ name }) => name)).toEqual(['Irma', 'Talen', 'Veil', 'Nia'])
  const bid = { encounterId, heroId: osk, bid: { kind: 'hp' } }
  expect(refusalOf(campaign, 'autoBattle.offer', bid)).toBe('notInGroup')
  run('autoBattle.correct', { id: line, changes: { note: 'A parting gift' } })
  run('encounter.close', { id: encounterId, outcome: 'won', xp: 10 })
  const earned = [latecomer, osk, veil].map((id) => heroIn(campaign, id).earnedXp)
  expect(earned).toEqual([10, 400, 420])
})

test('a save that is given to a technique starts from the technique’s skill', async () => {
  const { run, talen: id, irma } = await weekCampaign()
  const skillId = run('skill.add', { heroId: id, name: 'Swords', level: 12 }).id
  const ability = { parentId: skillId, kind: 'technique', name: 'Whirl', level: 4 }
  const meansId = run('ability.add', ability).id
  const { move, saveSkillIds } = run('hero.means', { id }).means.find((each) => each.id === meansId)
  const save = { kind: 'halves', skillIds: saveSkillIds, modifier: 0 }
  const strike = { id, meansId, targetIds: [irma], move: { ...move, dice: '3d6', save } }
  expect(run('tactics.odds', strike)).toMatchObject([{ save: { difficulty: { value: 16 } } }])
})

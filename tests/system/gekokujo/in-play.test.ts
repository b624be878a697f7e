import { describe, expect, test } from 'vitest'
import { heroIn, newCampaign, refusalOf } from '../../support/campaigns'
import { skirmish } from '../../support/skirmish'
import { south } from '../../support/week'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const hpOf = (campaign, id) => heroIn(campaign, id).sheet.hp.value
const forHours = (hours) => ({ kind: 'time', minutes: hours * 60 })
const lending = (target, value) => ({ name: 'Boon', modifiers: [{ target, value }] })
const meansIn = (run, id, name) => run('hero.means', { id }).means.find((m) => m.name === name)

describe('an effect that bears a load and ends in mid-hex', () => {
  async function lightened(hours) {
    const week = await weekCampaign({ eventFrom: 21 })
    week.run('effect.lay', {
      ids: ['party'],
      effect: lending('strength', 4),
      lasts: forHours(hours),
    })
    const clock = () => heroIn(week.campaign, week.talen).state.fatigue
    return { ...week, clock }
  }

  test('counts for every hour that it lasted', async () => {
    const { run, clock } = await lightened(6)
    run('travel.order', { to: south(5), pace: 'forced' })
    // 6 of 20 hours, and then 8.4 of 12.
    run('clock.advance', { minutes: 14.4 * 60 - 1 })
    expect(clock().level).toBe('fresh')
    run('clock.advance', { minutes: 1 })
    expect(clock().level).toBe('fatigued')
  })

  test('is not counted on by the camps', async () => {
    const { run } = await lightened(17)
    // The second hex would be hours 9 to 18: within 20 with the effect, and over without its last.
    run('campaign.setRules', { changes: { overloadedTiresAfter: 2, hexHours: 9 } })
    run('group.supply', { id: 'party', store: 'rations', by: 20 })
    run('travel.march', { to: south(2), pace: 'camping' })
    const kinds = run('chronicle.list', {}).lines.map(({ entry }) => entry.kind)
    expect(kinds).toContain('campMade')
  })
})

describe('a hero who stands on lent hit points', () => {
  const fall = { kind: 'hp', hero: 'Osk', change: { before: 5, after: 0 }, reason: 'Boon' }

  test('stops the clock by falling when they go', async () => {
    const { run, osk } = await weekCampaign()
    run('effect.lay', { ids: ['party'], effect: lending('endurance', 2), lasts: forHours(1) })
    run('hero.changeHp', { id: osk, by: -55 })
    const { stops } = run('clock.advance', { minutes: 600 })
    expect(stops).toEqual([{ reason: 'failing', subject: 'Osk', told: [fall] }])
  })

  test('is told of in the log of a fight', async () => {
    const { run, fightId, Osk, next } = await skirmish()
    const lasts = { kind: 'rounds', rounds: 1 }
    run('effect.lay', { ids: [Osk], effect: lending('maxHp', 10), lasts })
    run('tactics.changeHp', { id: Osk, by: -55 })
    for (let turn = 0; turn < 3; turn++) next()
    const { lines } = run('chronicle.list', { encounterId: fightId })
    expect(lines.map(({ entry }) => entry)).toContainEqual(fall)
  })
})

test('outside a fight, a companion gives the fallen their own potion', async () => {
  const { campaign, run, osk, irma, talen, veil, potion } = await weekCampaign()
  const drink = { id: osk, meansId: potion, targetIds: [osk], move: { dice: '7', kind: 'healing' } }
  for (const id of [osk, irma, talen, veil]) run('hero.changeHp', { id, by: -99 })
  expect(refusalOf(campaign, 'tactics.strike', drink)).toBe('outOfFight')
  run('hero.changeHp', { id: irma, by: 1 })
  const punch = { id: osk, meansId: 'unarmed', targetIds: [irma] }
  expect(refusalOf(campaign, 'tactics.strike', punch)).toBe('outOfFight')
  run('tactics.strike', drink)
  expect(hpOf(campaign, osk)).toBe(7)
})

test('the odds name what doubles and halves a blow', async () => {
  const { run, irma, Irma, Ghoul1 } = await skirmish()
  const { id } = run('item.add', { heroId: irma, name: 'Axe', type: 'weapon', dice: [8] })
  const scaledBy = () =>
    run('tactics.odds', { id: Irma, meansId: id, targetIds: [Ghoul1] })[0].scaledBy
  expect(scaledBy()).toEqual([])
  run('item.harm', { id })
  run('tactics.adjust', { id: Irma, changes: { stealth: 20 } })
  expect(scaledBy()).toEqual(['damagedWeapon', 'hidden'])
})

test('a blow at a foe’s stack harms one of it', async () => {
  const { run, fightId, foeId, Irma, fighter } = await skirmish()
  run('foe.setSheet', { id: foeId, full: true })
  const heroId = run('foe.list', {}).find(({ id }) => id === foeId).sheetId
  const { id } = run('item.add', { heroId, name: 'Flask', type: 'consumable', quantity: 3 })
  const [foe] = run('combatant.add', { fightId, who: { foeId } })
  const blow = { id: Irma, meansId: 'unarmed', targetIds: [foe.id], item: { id } }
  run('tactics.strike', { ...blow, ruling: { degree: 'success' } })
  const flasks = fighter(foe.id).means.filter(({ name }) => name === 'Flask')
  expect(flasks.map(({ left, marks }) => [left, marks.condition])).toEqual([
    [2, 'whole'],
    [1, 'damaged'],
  ])
})

test('the players are not told what adds to a foe’s damage', async () => {
  const { run, Ghoul1, Irma } = await skirmish()
  const effect = { ...lending('damage', 3), name: 'Secret rage', damageDice: '1d4' }
  run('effect.lay', { ids: [Ghoul1], effect })
  const claw = { id: Ghoul1, meansId: 'own1', targetIds: [Irma], ruling: { degree: 'success' } }
  const [{ amount }] = run('tactics.strike', claw).impacts
  expect(amount.terms.filter(({ name }) => name === 'Secret rage')).toHaveLength(2)
  const { text } = run('player.chronicle', {}).find((line) => line.text.includes('Claw'))
  expect(text).toContain(`damage ${amount.value};`)
})

test('an effect that release 1 kept on a token is counted once, and then runs out', async () => {
  const { campaign, run, Irma, fighter, next } = await skirmish()
  const figures = { bonuses: [], attack: 0, damage: 0, actions: 1, hpPerRound: '' }
  const haste = { id: 'haste', name: 'Haste', description: '', ...figures, rounds: 2, fresh: false }
  const { db, images } = campaign.store
  images.capture(() =>
    db
      .prepare("UPDATE combatants SET turn = json_set(turn, '$.effects', json(?)) WHERE id = ?")
      .run(JSON.stringify([haste]), Irma),
  )
  const state = () => [fighter(Irma).actions.value, run('effect.list', {}).length]
  expect([state(), ...[1, 2, 3].map(() => (next(), state()))]).toEqual([
    [3, 0],
    [3, 1],
    [3, 1],
    [2, 0],
  ])
})

test('a toll that is taken back wakes the hero whom it felled', async () => {
  const { run, encounterId, osk, offer } = await ambushed()
  run('hero.changeHp', { id: osk, by: -36 })
  const id = offer(osk, { kind: 'hp' })
  run('fight.start', { encounterId })
  const token = () => run('fight.get', { id: encounterId }).combatants.find((c) => c.heroId === osk)
  run('combatant.setFate', { id: token().id, fate: 'unconscious' })
  run('autoBattle.remove', { id })
  expect(token().fate).toBeNull()
})

describe('a renamed skill', () => {
  const tracking = { target: 'checks', value: 3, skill: 'Survival' }
  const bonusOf = (run, heroId, id) =>
    run('check.odds', { heroId, approach: { skillIds: [id] }, difficulty: 10 }).bonus.value

  test('keeps the party’s bonus, and so does another hero’s of the old name', async () => {
    const { run, veil, osk, survival } = await weekCampaign()
    const other = run('skill.add', { heroId: osk, name: 'Survival', level: 1 }).id
    run('effect.lay', { ids: ['party'], effect: { name: 'Trail', modifiers: [tracking] } })
    const both = () => [bonusOf(run, veil, survival), bonusOf(run, osk, other)]
    run('skill.edit', { id: survival, changes: { name: 'Woodcraft' } })
    expect(both()).toEqual([12, 4])
    run('skill.edit', { id: other, changes: { name: 'Woodcraft' } })
    expect(both()).toEqual([12, 4])
    expect(run('effect.list', {})[0].modifiers).toEqual([{ ...tracking, skill: 'Woodcraft' }])
  })

  test('keeps the bonus of a companion’s spell that is cast later', async () => {
    const { run, veil, talen, flame, survival } = await weekCampaign()
    const effect = { name: 'Trail', bonuses: [{ stat: 'checks', value: 3, skill: 'Survival' }] }
    run('hero.setMove', { id: talen, meansId: flame, move: { effect } })
    run('skill.edit', { id: survival, changes: { name: 'Woodcraft' } })
    run('tactics.strike', { id: talen, meansId: flame, targetIds: [veil] })
    expect(bonusOf(run, veil, survival)).toBe(12)
  })

  test('still aims the weapon that found it by its name', async () => {
    const { run, irma } = await weekCampaign()
    const { id } = run('skill.add', { heroId: irma, name: 'Мечи', level: 8 })
    run('item.add', { heroId: irma, name: 'Длинный меч', type: 'weapon', dice: [8] })
    run('skill.edit', { id, changes: { name: 'Клинки' } })
    expect(meansIn(run, irma, 'Длинный меч').move.attack.skillIds).toEqual([id])
  })
})

test('described actions travel with a sheet to another campaign', async () => {
  const { run } = await weekCampaign()
  const { id: foeId } = run('foe.create', { name: 'Witch' })
  run('foe.setSheet', { id: foeId, full: true })
  const heroId = run('foe.list', {})[0].sheetId
  const hexes = run('skill.add', { heroId, name: 'Hexes', level: 6 }).id
  const dolls = run('counter.add', { heroId, name: 'Dolls', max: 2 }).id
  const meansId = run('ability.add', { parentId: hexes, kind: 'spell', name: 'Pin', level: 1 }).id
  const moveWith = (skillId, counterId) => ({
    dice: '2d6',
    attack: { skillIds: [skillId] },
    save: { kind: 'negates', skillIds: [skillId] },
    cost: { pool: `counter/${counterId}` },
  })
  run('hero.setMove', { id: heroId, meansId, move: moveWith(hexes, dolls) })

  const other = newCampaign()
  const there = other.run.bind(other)
  there('transfer.import', { name: 'Witch', parcel: run('transfer.pack', { foeIds: [foeId] }) })
  const { sheetId } = there('foe.list', {})[0]
  const { skills, counters } = there('hero.get', { id: sheetId }).build
  expect(meansIn(there, sheetId, 'Pin').move).toMatchObject(moveWith(skills[0].id, counters[0].id))
})

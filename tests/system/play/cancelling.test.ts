import { seededDice } from '@main/engine/seeded-dice'
import { expect, test } from 'vitest'
import { groupIn, heroIn } from '../../support/campaigns'
import { dojo } from '../../support/dojo-campaign'
import { movesIn } from '../../support/random-play'
import { skirmish } from '../../support/skirmish'
import { ambushed, sendSquad } from '../../support/week-campaign'

const close = (run, id, outcome) => run('encounter.close', { id, outcome })
const damageOf = (campaign, id) => heroIn(campaign, id).state.damage

function cancelOld(run, id) {
  run('encounter.reopen', { id })
  close(run, id, 'cancelled')
}

function rest(run) {
  run('group.supply', { id: 'party', store: 'rations', by: 9 })
  run('camp.rest', {})
}

test('a fight on the board gives back damage, casts, potions, gear, effects and a death', async () => {
  const week = await skirmish()
  const { run, fightId, irma, Irma, Talen, Osk, Veil, Ghoul1 } = week
  const enchantments = [{ spell: 'Light', level: 1, effect: '', bonuses: [], dispelled: false }]
  const shield = run('item.add', { heroId: irma, name: 'Shield', place: 'worn', enchantments })
  run('hero.changeHp', { id: irma, by: -10 })
  const lasts = { kind: 'rounds', rounds: 3 }
  run('effect.lay', { ids: [irma], effect: { name: 'Ward', description: 'Old' }, lasts })
  const sheets = () => [run('hero.list', {}), run('effect.list', {})]
  const before = sheets()

  run('tactics.changeHp', { id: Irma, by: -20 })
  run('tactics.strike', { id: Talen, meansId: week.flame, targetIds: [Ghoul1] })
  const draught = { dice: '25', kind: 'healing', attack: null }
  run('tactics.strike', { id: Osk, meansId: week.potion, targetIds: [Irma], move: draught })
  const ruling = { degree: 'success' }
  run('tactics.strike', { id: Ghoul1, meansId: 'own1', targetIds: [Irma], item: shield, ruling })
  run('effect.lay', { ids: [Irma, Osk], effect: { name: 'Ward' } })
  run('tactics.changeHp', { id: Veil, by: -99 })
  run('combatant.setFate', { id: Veil, fate: 'dead' })
  const after = sheets()

  close(run, fightId, 'cancelled')
  expect(sheets()).toEqual(before)
  run('encounter.reopen', { id: fightId })
  expect(sheets()[0]).toEqual(after[0])
  expect(sheets()[1]).toEqual(expect.arrayContaining(after[1]))
  close(run, fightId, 'cancelled')
  expect(sheets()).toEqual(before)
})

test('an old auto-battle gives back nothing that a rest has, and leaves later wounds', async () => {
  const { campaign, run, offer, encounterId, talen, osk, potion, flame } = await ambushed()
  offer(talen, { kind: 'hp' })
  offer(talen, { kind: 'ability', id: flame })
  offer(osk, { kind: 'item', id: potion })
  close(run, encounterId, 'fled')
  rest(run)
  run('hero.changeHp', { id: talen, by: -9 })
  run('hero.spend', { id: talen, pool: 'casts/4' })
  const later = { damage: 9, used: { 'casts/4': 1 } }
  cancelOld(run, encounterId)
  expect(heroIn(campaign, talen).state).toMatchObject(later)
  expect(heroIn(campaign, osk).items).toMatchObject([{ name: 'Potion', quantity: 1 }])
  run('encounter.reopen', { id: encounterId })
  expect(heroIn(campaign, talen).state).toMatchObject(later)
})

test('a line that is struck out after a rest refunds nothing twice', async () => {
  const { campaign, run, offer, encounterId: id, talen } = await ambushed()
  const line = offer(talen, { kind: 'hp' })
  close(run, id, 'fled')
  rest(run)
  run('hero.changeHp', { id: talen, by: -9 })
  run('encounter.reopen', { id })
  run('autoBattle.remove', { id: line })
  expect(damageOf(campaign, talen)).toBe(9)
})

test('what is healed in part is given back in part, and an older wound is not touched', async () => {
  const { campaign, run, fightId, irma, osk, Irma, Osk } = await skirmish()
  run('hero.changeHp', { id: osk, by: -10 })
  for (const id of [Irma, Osk]) run('tactics.changeHp', { id, by: -20 })
  close(run, fightId, 'won')
  run('hero.changeHp', { id: irma, by: 15 })
  run('hero.changeHp', { id: irma, by: -8 })
  cancelOld(run, fightId)
  expect([irma, osk].map((id) => damageOf(campaign, id))).toEqual([8, 10])
})

test('healing in a cancelled fight is taken back, unless a rest has healed since', async () => {
  for (const [rests, damage] of [
    [false, 10],
    [true, 0],
  ]) {
    const { campaign, run, fightId, irma, Irma } = await skirmish()
    run('hero.changeHp', { id: irma, by: -10 })
    run('tactics.changeHp', { id: Irma, by: 10 })
    close(run, fightId, 'won')
    if (rests) rest(run)
    cancelOld(run, fightId)
    expect(damageOf(campaign, irma)).toBe(damage)
  }
})

test('worn gear is whole again, but not if it was mended and broken since', async () => {
  const { campaign, run, encounterId, irma } = await ambushed()
  const add = (name) => run('item.add', { heroId: irma, name, place: 'worn', quality: 'low' }).id
  const [, club] = [add('Cap'), add('Club')]
  close(run, encounterId, 'won')
  run('item.edit', { id: club, changes: { condition: 'whole' } })
  run('item.harm', { id: club })
  cancelOld(run, encounterId)
  const conditions = heroIn(campaign, irma).items.map(({ condition }) => condition)
  expect(conditions).toEqual(['whole', 'damaged'])
})

test('a squad’s dead come back', async () => {
  const week = await ambushed()
  const groupId = sendSquad(week)
  const { id } = week.run('encounter.create', { groupId, rating: 2 })
  week.run('encounter.close', { id, outcome: 'won', losses: 3 })
  cancelOld(week.run, id)
  expect(groupIn(week.campaign, groupId).headcount).toBe(8)
})

test.each([
  ['gekokujo', skirmish, 'hero.list', /^(tactics|autoBattle\.offer|combatant\.setFate)/],
  ['kaminohikari', dojo, 'character.list', /^(clash|wound|condition|combatant\.setFate)/],
])('whatever is played in a fight of %s, cancelling gives it back', async (_, open, list, own) => {
  for (const seed of [1, 2, 3]) {
    const { campaign, run, fightId } = await open()
    run('map.create', { name: 'Yard', cols: 4, rows: 4 })
    const tokens = run('fight.get', { id: fightId }).combatants
    const sheets = () => [run(list, {}), run('effect.list', {})]
    const [before, die] = [sheets(), seededDice(`cancelling ${seed}`)]
    for (let step = 0; step < 80; step++) {
      const moves = Object.entries(movesIn(campaign, die)).filter(([name]) => own.test(name))
      const [name, inputOf] = moves[die(moves.length) - 1]
      const input = inputOf()
      const token = tokens.find(({ heroId }) => heroId === input.id)
      campaign.call({ name, input: token ? { ...input, id: token.id } : input })
    }
    if (seed === 1) expect(sheets()).not.toEqual(before)
    close(run, fightId, 'cancelled')
    expect(sheets()).toEqual(before)
  }
})

import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf } from '../../support/campaigns'
import { weekCampaign } from '../../support/week-campaign'

const supply = (run, store, by) => run('group.supply', { id: 'party', store, by })

test('missing food is never taken in silence', async () => {
  const { campaign } = await weekCampaign()
  expect(campaign.call({ name: 'camp.rest' }).error).toEqual({
    code: 'notEnoughFood',
    params: { short: 1 },
  })
})

test('each counter returns by its own rule, unless the GM withholds it', async () => {
  const { campaign, run, irma: id } = await weekCampaign()
  supply(run, 'rations', 20)
  for (const refresh of ['rest', 'longRest', 'manual'])
    run('counter.add', { heroId: id, name: refresh, refresh })
  for (const { pool } of heroIn(campaign, id).reserves) run('hero.spend', { id, pool })
  const leftAfter = (plan) =>
    run('camp.rest', plan) && heroIn(campaign, id).reserves.map(({ left }) => left)
  expect(leftAfter({ rest: 'long', withholdRefresh: true })).toEqual([0, 0, 0, 0])
  expect(leftAfter({})).toEqual([1, 0, 0, 0])
  expect(leftAfter({ rest: 'long' })).toEqual([1, 1, 0, 0])
})

test('foraged food takes the mixture, or corrupts all but demons', async () => {
  const { campaign, run, irma, talen, veil, osk, survival } = await weekCampaign()
  supply(run, 'mixture', 250)
  run('hero.edit', { id: irma, changes: { demon: true } })
  const share = { kind: 'share', foragerId: veil }
  const diets = {
    [irma]: share,
    [talen]: share,
    [veil]: { kind: 'forage', approach: { skillIds: [survival] }, difficulty: 15 },
    [osk]: share,
  }
  expect(refusalOf(campaign, 'camp.rest', { diets })).toBe('longRestOnly')
  run('camp.rest', { rest: 'long', diets }, { dice: { [`${veil}/forage`]: [6] } })
  expect(groupIn(campaign)).toMatchObject({ rations: 3, mixture: 50 })
  expect(run('hero.list', {}).map(({ state }) => state.corrupted)).toEqual([
    false,
    false,
    false,
    true,
  ])
})

test('a failed forager falls back to a ration', async () => {
  const { campaign, run, veil } = await weekCampaign()
  supply(run, 'rations', 1)
  run('camp.rest', {
    rest: 'long',
    diets: { [veil]: { kind: 'forage', approach: {}, difficulty: 30 } },
  })
  expect(groupIn(campaign).rations).toBe(0)
})

test('a long rest gives everyone one activity, and a repair restores no magic', async () => {
  const { campaign, run, irma, talen, veil, osk, craft, magic } = await weekCampaign()
  supply(run, 'rations', 1)
  const enchantments = [{ spell: 'Ward', level: 2, effect: '', bonuses: [], dispelled: false }]
  const { id: itemId } = run('item.add', { heroId: osk, name: 'Shield', level: 9, enchantments })
  run('item.harm', { id: itemId })
  const order = {
    materialIds: ['wood'],
    formIds: ['bow'],
    quality: 'fine',
    approach: { skillIds: [craft] },
    item: { name: 'Bow' },
  }
  const activities = {
    [irma]: { kind: 'craft', order },
    [talen]: {
      kind: 'learn',
      lesson: { skillId: magic, ability: { kind: 'spell', name: 'Spark', level: 1 } },
    },
    [veil]: { kind: 'hunt', approach: { modifier: 30 }, difficulty: 10, portions: 5 },
    [osk]: { kind: 'repair', itemId },
  }
  expect(run('camp.rest', { rest: 'long', activities }).reached).toBe(30 * HOUR)
  expect(heroIn(campaign, irma).items).toMatchObject([{ name: 'Bow', level: 19, points: 7 }])
  expect(heroIn(campaign, talen).build.skills[0].abilities.at(-1).name).toBe('Spark')
  expect(groupIn(campaign).game).toBe(5)
  expect(heroIn(campaign, osk).items.at(-1)).toMatchObject({
    condition: 'whole',
    level: 9,
    enchantments: [{ dispelled: true }],
  })
})

test('an interrupted rest gives nothing until it is finished', async () => {
  const { campaign, run, irma } = await weekCampaign({ campEvents: true, eventFrom: 1 })
  supply(run, 'rations', 1)
  run('hero.changeHp', { id: irma, by: -5 })
  const [{ encounterId: id }] = run('camp.rest', {}).stops
  expect([groupIn(campaign).rations, heroIn(campaign, irma).state.damage]).toEqual([4, 5])
  run('encounter.close', { id, outcome: 'fled' })
  expect(run('camp.resume', {}).reached).toBe(14 * HOUR)
  expect([groupIn(campaign).rations, heroIn(campaign, irma).state.damage]).toEqual([0, 0])
})

test('a camp names the work that breaking it loses, and the chronicle keeps the loss', async () => {
  const { campaign, run, osk } = await weekCampaign()
  supply(run, 'rations', 20)
  run('deadline.create', { name: 'Alarm', at: run('campaign.get', {}).now + HOUR })
  const order = {
    materialIds: ['iron'],
    formIds: ['weapon'],
    quality: 'adequate',
    approach: {},
    item: { name: 'Axe' },
  }
  run('camp.rest', { rest: 'long', activities: { [osk]: { kind: 'craft', order } } })
  expect(groupIn(campaign).camp).toMatchObject({ workers: ['Osk'], crafts: true })
  run('camp.break', {})
  expect(run('chronicle.list', {}).lines[0].entry).toEqual({
    kind: 'workDropped',
    hero: 'Osk',
    subject: 'Axe',
  })
})

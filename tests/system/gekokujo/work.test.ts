import { DAY } from '@rules/calendar/time'
import { describeEntry } from '@wording/base/entries'
import { describeFailure } from '@wording/base/failures'
import { describe, expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf } from '../../support/campaigns'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const SWORD = {
  materialIds: ['wood'],
  formIds: ['weapon'],
  quality: 'crude',
  approach: { modifier: 30 },
  item: { name: 'Sword' },
}
const spell = (level, name = 'Spark') => ({ kind: 'spell', name, level })
const lastEntry = (run) => run('chronicle.list', {}).lines[0].entry

async function fedWeek(rules) {
  const week = await weekCampaign(rules)
  week.run('group.supply', { id: 'party', store: 'rations', by: 20 })
  return week
}

test('a hero at a lesson does nothing else, however short', async () => {
  const { campaign, run, talen: heroId, magic, flame, scrolls } = await fedWeek()
  run('workshop.learn', { heroId, skillId: magic, ability: spell(1) })
  for (const [name, input] of [
    ['workshop.craft', { heroId, ...SWORD }],
    ['workshop.enchant', { heroId, itemId: scrolls, spellId: flame, approach: {} }],
    ['workshop.learn', { heroId, skillId: magic, ability: spell(2) }],
    ['camp.rest', { rest: 'long', activities: { [heroId]: { kind: 'other', text: 'Prays' } } }],
  ])
    expect(refusalOf(campaign, name, input)).toBe('heroBusy')
})

test('nobody forges in the middle of a normal rest', async () => {
  const { campaign, run, irma: heroId } = await fedWeek({ campEvents: true, eventFrom: 1 })
  run('camp.rest', {})
  expect(refusalOf(campaign, 'workshop.craft', { heroId, ...SWORD })).toBe('heroAsleep')
})

describe('work is checked again as it ends', () => {
  test.each([
    ['heroAway', ({ run, talen }) => run('hero.setStatus', { id: talen, status: 'retired' })],
    ['skillGone', ({ run, magic }) => run('skill.remove', { id: magic })],
    ['skillTooLow', ({ run, magic }) => run('skill.edit', { id: magic, changes: { level: 2 } })],
  ])('a lesson: %s', async (why, meanwhile) => {
    const week = await fedWeek()
    const { run, talen: heroId, magic } = week
    run('workshop.learn', { heroId, skillId: magic, ability: spell(3) })
    meanwhile(week)
    run('clock.advance', { minutes: DAY })
    expect(lastEntry(run)).toEqual({ kind: 'workDropped', hero: 'Talen', subject: 'Spark', why })
  })

  const away = (run, id, heroId) => {
    run('item.give', { id, heroId })
    run('hero.setStatus', { id: heroId, status: 'retired' })
  }
  test.each([
    ['notDamaged', ({ run }, id) => run('item.edit', { id, changes: { condition: 'whole' } })],
    ['itemDestroyed', ({ run }, id) => run('item.harm', { id })],
    ['itemGone', ({ run }, id) => run('item.remove', { id })],
    ['itemAway', ({ run, veil }, id) => away(run, id, veil)],
    ['heroAway', ({ run, osk }) => run('hero.setStatus', { id: osk, status: 'benched' })],
  ])('a repair: %s', async (why, meanwhile) => {
    const week = await fedWeek({ campEvents: true, eventFrom: 1 })
    const { run, irma, osk } = week
    const { id: itemId } = run('item.add', { heroId: irma, name: 'Shield', condition: 'damaged' })
    const activities = { [osk]: { kind: 'repair', itemId } }
    const [{ encounterId }] = run('camp.rest', { rest: 'long', activities }).stops
    run('encounter.close', { id: encounterId, outcome: 'fled' })
    meanwhile(week, itemId)
    expect(run('camp.resume', {}).stops[0].told.at(-1)).toMatchObject({ kind: 'workDropped', why })
  })
})

test('two heroes cannot repair one item', async () => {
  const { campaign, run, irma, osk } = await fedWeek()
  const { id: itemId } = run('item.add', { heroId: irma, name: 'Shield', condition: 'damaged' })
  const repair = { kind: 'repair', itemId }
  const plan = { rest: 'long', activities: { [irma]: repair, [osk]: repair } }
  for (const name of ['camp.outlook', 'camp.rest'])
    expect(refusalOf(campaign, name, plan)).toBe('repairTaken')
})

test('a forged item is of the type of its form, unless the GM says otherwise', async () => {
  const { campaign, run, irma: heroId } = await fedWeek()
  const plate = { heroId, ...SWORD, formIds: ['plate'] }
  run('workshop.craft', plate)
  run('workshop.craft', { ...plate, item: { name: 'Pot', type: 'tool' } })
  expect(heroIn(campaign, heroId).items.map(({ type }) => type)).toEqual(['heavyArmour', 'tool'])
})

test('enchanting while forging is quoted for every level that the item may get', async () => {
  const { run, talen: heroId, magic, flame } = await fedWeek({ enchantmentCount: 'includingNew' })
  const { item, ...forging } = { ...SWORD, quality: 'masterpiece', approach: { skillIds: [magic] } }
  const enchanting = { spellId: flame, approach: { skillIds: [magic], modifier: 10 } }
  const quote = run('workshop.quoteEnchantment', { heroId, itemId: null, ...enchanting, forging })
  expect([quote.difficulty.value, quote.hardest.value]).toEqual([20 + 8, 34 + 8])
  expect(quote.odds.chances.anySuccess).toBeCloseTo(0.5)
  const against = (face) =>
    run('workshop.craft', { heroId, ...forging, item, enchanting }, { dice: { craft: [face] } })
      .enchant.difficulty
  expect([against(6), against(20)]).toEqual([28, 42])
})

test.each([
  [
    'bought',
    (run, heroId, id) => run('xp.buy', { heroId, target: { kind: 'ability', id }, to: 3 }),
  ],
  ['typed', (run, heroId, id) => run('ability.edit', { id, changes: { level: 3 } })],
])('a spent spell whose new level is %s stays spent', async (_, raise) => {
  const { campaign, run, talen: heroId, magic } = await fedWeek()
  run('xp.award', { heroIds: [heroId], amount: 9 })
  const { id } = run('ability.add', { parentId: magic, ...spell(2) })
  run('hero.spend', { id: heroId, pool: 'casts/2' })
  raise(run, heroId, id)
  expect(heroIn(campaign, heroId).reserves[0]).toMatchObject({
    level: 3,
    max: { value: 1 },
    left: 0,
  })
})

test('a lesson warns of no casts, and raises a known spell without listing it twice', async () => {
  const { campaign, run, talen: heroId, magic: skillId } = await fedWeek()
  const warnings = (ability) => run('workshop.quoteLesson', { heroId, skillId, ...ability })
  expect(warnings(spell(5))).toEqual([])
  expect(warnings(spell(6, 'flame'))).toEqual([
    { kind: 'noCasts', level: 6 },
    { kind: 'raises', level: 4 },
  ])
  run('workshop.learn', { heroId, skillId, ability: spell(6, 'flame') })
  run('clock.advance', { minutes: DAY })
  expect(heroIn(campaign, heroId).build.skills[0].abilities).toMatchObject([
    { name: 'Fireball' },
    { name: 'Flame', level: 6 },
  ])
})

test('with no ration to fall back on, a forager is shown the hunger that a failure brings', async () => {
  const { campaign, run, irma, talen, osk, veil } = await weekCampaign()
  run('hero.changeHp', { id: veil, by: -9 })
  const diets = { [veil]: { kind: 'forage', approach: { modifier: 5 }, difficulty: 10 } }
  const hunt = { kind: 'hunt', approach: { modifier: 30 }, difficulty: 5, portions: 2 }
  const plan = { rest: 'long', diets, activities: { [osk]: hunt } }
  expect(run('camp.outlook', plan).heroes[2]).toMatchObject({
    hp: { after: 45 },
    corrupted: true,
    otherwise: { meal: 'none', hp: { after: 36 }, corrupted: false },
  })
  const [rested, hunted] = run('camp.rest', plan).stops[0].told
  expect([rested.heroes[2].meal, hunted.portions]).toEqual(['none', 2])
  expect([irma, talen, veil].map((id) => heroIn(campaign, id).state.damage)).toEqual([0, 0, 9])
  expect(groupIn(campaign)).toMatchObject({ rations: 0, game: 2 })

  const notice = (entry) => describeEntry(campaign.store.translatorFor('en'), entry)
  expect(notice(rested)).toContain('Veil: no food.')
  run('group.supply', { id: 'party', store: 'rations', by: 3 })
  const [fed] = run('camp.rest', { rest: 'long', diets: { [veil]: { kind: 'game' } } }).stops[0]
    .told
  expect(notice(fed)).toMatch(/Veil[^.]*corrupted/)
})

test('a refusal names the hero and the field', async () => {
  const { campaign, run, irma, talen, magic, fireball, scrolls, encounterId, offer } =
    await ambushed()
  const told = (name, input) =>
    describeFailure(campaign.store.translatorFor('en'), campaign.call({ name, input }).error)
  const line = offer(talen, { kind: 'ability', id: fireball })
  expect(told('autoBattle.correct', { id: line, changes: { heroId: irma } })).toMatch(
    /^Irma has no such spell/,
  )

  run('encounter.close', { id: encounterId, outcome: 'fled' })
  run('group.supply', { id: 'party', store: 'rations', by: 1 })
  const inCamp = (activity) => told('camp.rest', { rest: 'long', activities: { [irma]: activity } })
  const strength = { heroId: irma, target: { kind: 'attribute', attribute: 'strength' } }
  expect(
    [
      inCamp({ kind: 'craft', order: { ...SWORD, materialIds: [] } }),
      inCamp({ kind: 'craft', order: { ...SWORD, formIds: ['wood'] } }),
      inCamp({ kind: 'craft', order: { ...SWORD, cost: 5 } }),
      inCamp({ kind: 'learn', lesson: { skillId: magic, ability: spell(1) } }),
      inCamp({ kind: 'repair', itemId: scrolls }),
      told('camp.rest', { activities: { [irma]: { kind: 'other', text: 'Prays' } } }),
      told('workshop.learn', { heroId: talen, skillId: magic, ability: spell(15) }),
      told('workshop.enchant', { heroId: irma, itemId: scrolls, spellId: fireball, approach: {} }),
      told('xp.buy', { ...strength, to: 2 }),
      told('xp.adjust', { heroId: irma, spent: -999 }),
      told('item.give', { id: scrolls, heroId: irma, quantity: 4 }),
    ].map((text) => text.split('. ')[0]),
  ).toEqual([
    'Irma · Materials',
    'Irma · Forms',
    'Irma · Paid for materials',
    'Irma · Skill',
    'Irma · Item',
    'Irma · Does',
    'Talen · Level',
    'Irma · Spell',
    'Irma · Level',
    'Irma · Spent',
    'Talen · Quantity',
  ])
})

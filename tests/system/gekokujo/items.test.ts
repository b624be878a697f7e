import { expect, test } from 'vitest'
import { groupIn, heroIn } from '../../support/campaigns'
import { read } from '../../support/files'
import { skirmish } from '../../support/skirmish'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const WARD = { spell: 'Ward', level: 2, effect: '', bonuses: [{ stat: 'evasion', value: 4 }] }
const enchantments = [{ ...WARD, dispelled: false }]
const named = (campaign, heroId, wanted) =>
  heroIn(campaign, heroId).items.filter(({ name }) => name === wanted)

const WAYS_TO_DAMAGE = {
  'the editor': ({ run }, id) => run('item.edit', { id, changes: { condition: 'damaged' } }),
  'its own command': ({ run }, id) => run('item.harm', { id }),
  wear: ({ run, encounterId }) => run('encounter.close', { id: encounterId, outcome: 'fled' }),
  'an import': ({ run, irma }) => {
    const items = [{ name: 'Cloak', condition: 'damaged' }]
    const parcel = {
      characters: [
        {
          sheet: {
            game: 'gekokujo',
            name: 'Irma',
            attributes: {},
            skills: [],
            effects: [],
            counters: [],
            items,
          },
          over: irma,
        },
      ],
    }
    run('transfer.import', { name: 'Sheet', parcel })
  },
}

test.each(Object.keys(WAYS_TO_DAMAGE))('damage by %s dispels for good', async (way) => {
  const week = await ambushed()
  const { campaign, run, irma: heroId } = week
  const evasion = () => heroIn(campaign, heroId).sheet.stats.evasion.value
  const cloak = { heroId, name: 'Cloak', place: 'worn', quality: 'low', enchantments }
  const { id } = run('item.add', cloak)
  expect(evasion()).toBe(15)
  WAYS_TO_DAMAGE[way](week, id)
  expect(named(campaign, heroId, 'Cloak')).toMatchObject([
    { condition: 'damaged', enchantments: [{ dispelled: true }] },
  ])
  run('item.edit', { id, changes: { condition: 'whole' } })
  expect(evasion()).toBe(11)
})

test('an item that comes damaged comes dispelled', async () => {
  const { campaign, run, irma: heroId } = await weekCampaign()
  run('item.add', { heroId, name: 'Cloak', condition: 'damaged', enchantments })
  expect(named(campaign, heroId, 'Cloak')[0].enchantments).toMatchObject([{ dispelled: true }])
})

test('a roll enchants, a blow harms and a repair mends one dagger of five', async () => {
  const { campaign, run, irma, osk, talen: heroId, magic, flame: spellId } = await weekCampaign()
  const { id } = run('item.add', { heroId, name: 'Dagger', quantity: 5 })
  const daggers = () =>
    named(campaign, heroId, 'Dagger').map((d) => [d.quantity, d.condition, d.enchantments.length])

  const enchant = (approach) => run('workshop.enchant', { heroId, itemId: id, spellId, approach })
  enchant({ modifier: -50 })
  expect(daggers()).toEqual([[5, 'whole', 0]])
  enchant({ skillIds: [magic] })
  run('item.harm', { id })
  expect(daggers()).toEqual([
    [3, 'whole', 0],
    [1, 'whole', 1],
    [1, 'damaged', 0],
  ])

  run('item.edit', { id, changes: { condition: 'damaged' } })
  run('group.supply', { id: 'party', store: 'rations', by: 1 })
  const repair = { kind: 'repair', itemId: id }
  run('camp.rest', { rest: 'long', activities: { [irma]: repair, [osk]: repair } })
  expect(daggers()).toEqual([
    [1, 'damaged', 0],
    [1, 'whole', 1],
    [1, 'damaged', 0],
    [1, 'whole', 0],
    [1, 'whole', 0],
  ])
})

test('a wand taken from a spent stack is spent too, and keeps what is laid on it', async () => {
  const { campaign, run, irma, osk } = await weekCampaign()
  const { id } = run('item.add', { heroId: irma, name: 'Wand', level: 3, quantity: 2 })
  const zap = { parentId: id, kind: 'technique', name: 'Zap', level: 1, uses: 2 }
  run('hero.spend', { id: irma, pool: `uses/${run('ability.add', zap).id}` })
  run('effect.lay', { ids: [id], effect: { name: 'Glow' }, lasts: { kind: 'never' } })
  const given = run('item.give', { id, heroId: null, quantity: 1 }).id
  run('item.give', { id: given, heroId: osk })

  for (const heroId of [irma, osk])
    expect(heroIn(campaign, heroId).reserves[0]).toMatchObject({ name: 'Zap', left: 1 })
  expect(run('effect.list', { id: given })).toMatchObject([{ name: 'Glow' }])
})

test('a blow in a fight harms one of a stack, and cancelling the fight puts it back', async () => {
  const { campaign, run, irma: heroId, Irma, Ghoul1, fightId } = await skirmish()
  const { id } = run('item.add', {
    heroId,
    name: 'Dagger',
    quantity: 5,
    place: 'worn',
    enchantments,
  })
  const strike = { id: Ghoul1, meansId: 'own1', targetIds: [Irma], item: { id } }
  run('tactics.strike', strike, { dice: { [`hit/${Irma}`]: [20] } })
  expect(named(campaign, heroId, 'Dagger')).toMatchObject([
    { quantity: 4, condition: 'whole', enchantments },
    { quantity: 1, condition: 'damaged', enchantments: [{ dispelled: true }] },
  ])
  run('encounter.close', { id: fightId, outcome: 'cancelled' })
  expect(named(campaign, heroId, 'Dagger')).toMatchObject([{ quantity: 5, enchantments }])
})

test('loot and a new item may be typed in the rule text’s form', async () => {
  const { campaign, run, encounterId: id, irma } = await ambushed()
  const form = 'Меч зари / Оружие / 1к8, +1 Сил / 15 / 2'
  const sword = { name: 'Меч зари', type: 'weapon', dice: [8], durability: 15, mass: 2 }
  run('encounter.close', { id, outcome: 'won', loot: [form, 'Стрелы х20', 'Щит / Щит / крепкий'] })
  expect(run('item.baggage', {}).slice(-3)).toMatchObject([
    sword,
    { name: 'Стрелы', quantity: 20 },
    { name: 'Щит', type: 'shield', description: expect.stringContaining('крепкий') },
  ])
  const { entry } = run('chronicle.list', {}).lines.find((line) => line.entry.kind === 'loot')
  expect(entry.items).toEqual(['Меч зари', 'Стрелы х20', 'Щит'])
  run('item.add', { heroId: irma, name: form, mass: 3 })
  expect(named(campaign, irma, 'Меч зари')).toMatchObject([{ ...sword, mass: 3 }])
})

test('rations that heroes carry as things are pooled into the party’s stores', async () => {
  const { campaign, run, irma, osk } = await weekCampaign()
  const { rations } = groupIn(campaign)
  const ids = [irma, osk].map((heroId) => run('item.add', { heroId, name: 'Паёк', quantity: 4 }).id)
  run('item.poolRations', { ids })
  expect(groupIn(campaign).rations).toBe(rations + 8)
  expect([irma, osk].flatMap((heroId) => named(campaign, heroId, 'Паёк'))).toEqual([])
})

test('a pasted sheet names its player', async () => {
  const { campaign, run } = await weekCampaign()
  const [sheet] = read(
    'Имя: Лис\nИгрок: fox_77 (пишу по вечерам)\nРаса: эльф\nСила 8\nЛовкость 16\nВыносливость 9\nИнтеллект 9\nМудрость 10\nХаризма 8',
  ).characters
  const parcel = { characters: [{ sheet }] }
  const [heroId] = run('transfer.import', { name: 'Лис', parcel }).heroes
  expect(heroIn(campaign, heroId).player).toBe('fox_77')
})

import { expect, test } from 'vitest'
import { groupIn, heroIn } from '../../support/campaigns'
import { inboxAt, inboxOf } from '../../support/inbox'
import { skirmish } from '../../support/skirmish'

async function inTown() {
  const inbox = await inboxAt()
  const { run, campaign, map: mapId, osk } = inbox
  const { id: placeId } = run('place.create', { mapId, name: 'Яр', hex: groupIn(campaign).hex })
  const { id } = run('shop.create', { placeId, name: 'Лавка' })
  for (const ware of [
    { name: 'Рационы', kind: 'rations', price: 1 },
    { name: 'Смолёная верёвка', kind: 'item', price: 3 },
    { name: 'Целебный настой', kind: 'item', price: 20 },
  ])
    run('shop.addOffer', { id, wareId: run('ware.create', ware).id })
  run('item.add', { heroId: osk, name: 'Целебный настой', type: 'consumable', quantity: 3 })
  run('money.adjust', { accountId: osk, by: 100 })
  const coinsOf = (heroId) => run('money.accounts', {}).find((each) => each.id === heroId).coins
  return { ...inbox, coinsOf }
}

test('what a post buys and sells in a town is proposed, and is not drunk', async () => {
  const { post, campaign, coinsOf, osk } = await inTown()
  const [{ rations }, coins] = [groupIn(campaign), coinsOf(osk)]
  const { meant, accept } = post('Osk', 'Покупаю 10 рационов и верёвку. Продаю два настоя.')
  expect(meant()).toEqual(['Sell: Целебный настой', 'Buy: Рационы', 'Buy: Смолёная верёвка'])
  for (let left = 3; left > 0; left--) accept()
  expect(meant()).toEqual([])
  expect([groupIn(campaign).rations, coinsOf(osk)]).toEqual([rations + 10, coins + 20 - 13])
  expect(post('Osk', 'Не покупаю верёвку.').meant()).toEqual([])
  expect(post('Osk', 'Покупаю верёвку и пью настой.').meant()).toEqual([
    'Count off: Целебный настой',
    'Buy: Смолёная верёвка',
  ])
})

test('a thing or coins that a post gives to another hero are handed over', async () => {
  const { post, run, campaign, coinsOf, irma } = await inTown()
  run('hero.edit', { id: irma, changes: { name: 'Сестра Ирма' } })
  const coins = coinsOf(irma)
  const { meant, accept } = post('Osk', 'Отдаю Ирме два настоя. Передаю Ирме 50 золотых.')
  expect(meant()).toEqual([
    'Hand over: Целебный настой → Сестра Ирма',
    'Hand over: coins → Сестра Ирма',
  ])
  accept()
  accept()
  expect(meant()).toEqual([])
  expect(heroIn(campaign, irma).items.at(-1)).toMatchObject({
    name: 'Целебный настой',
    quantity: 2,
  })
  expect(coinsOf(irma)).toBe(coins + 50)
})

test('on a board a blow needs no dice, and a foe may be named by its number alone', async () => {
  const fight = await skirmish()
  const { post, run } = inboxOf(fight.campaign)
  run('item.add', {
    heroId: fight.irma,
    name: 'Long sword',
    type: 'weapon',
    dice: [8],
    place: 'worn',
  })
  expect(post('Irma', 'I won’t strike Ghoul 1.').meant()).toEqual([])
  const { meant, accept } = post('Irma', 'I strike the second ghoul with my sword.')
  expect(meant()).toEqual(['Long sword → Ghoul 2'])
  expect(accept().impacts).toMatchObject([{ name: 'Ghoul 2' }])
  expect(meant()).toEqual([])
})

test.each(['Отдаю Irma три настоя.', 'Продаю три настоя.', 'Трачу три настоя.'])(
  '«%s» is not proposed again when the hero comes by more',
  async (text) => {
    const { post, run, osk } = await inTown()
    const { meant, accept } = post('Osk', text)
    const before = meant()
    accept()
    run('item.add', { heroId: osk, name: 'Целебный настой', type: 'consumable', quantity: 3 })
    expect(meant()).toEqual([])
    run('history.undo', {})
    run('history.undo', {})
    expect(meant()).toEqual(before)
  },
)

test('each deal is read from its own words, with its own number', async () => {
  const { post, run, osk } = await inTown()
  run('item.add', { heroId: osk, name: 'Стрелы', type: 'other', quantity: 30 })
  const read = (text) =>
    post('Osk', text)
      .proposals()
      .flatMap(({ plan }) => (plan ? `${plan.deed.order.name} ${plan.dial?.value}` : []))
  for (const [text, deals] of Object.entries({
    'Покупаю двадцать рационов.': ['town.buy 20'],
    'Покупаю рационы х20.': ['town.buy 20'],
    'Покупаю рационы, 10 штук.': ['town.buy 10'],
    'Покупаю 10 дневных рационов.': ['town.buy 10'],
    'Отдаю Irma 1 000 золотых.': ['money.hand 1000'],
    'Отдаю Irma все стрелы.': ['item.give 30'],
    'Покупаю 2 настоя и отдаю один настой Irma.': ['item.give 1', 'town.buy 2'],
    'Даю Irma 5 золотых на настой.': ['money.hand 5'],
    'Трачу 10 золотых на стрелы.': [],
    'Irma отдаёт мне настой.': [],
    'Irma, отдай мне настой.': [],
  }))
    expect(read(text), text).toEqual(deals)
})

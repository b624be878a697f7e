import { WARE_KINDS } from '@api/play/catalogue'
import { PAYERS } from '@rules/crusade/prices'

const FIGURES = ['', 'Weapon / 1d8 / 5 / 1', 'Armour / +2', '2d6, uses: 2']

/** The random GM's moves with coins, the catalogue and shops. */
export function moneyMoves(state, { die, pick, idOf, name, rename }, ask) {
  const { groups, places, wares, shops, shop_offers: offers } = state
  const heroes = state.heroes.filter(({ status }) => status !== 'foe')
  const owners = [...groups, ...heroes]
  const offeredBy = (kind) =>
    offers.filter(({ shopId }) => shops.find(({ id }) => id === shopId)?.kind === kind)
  const deal = () => ({ heroId: idOf(heroes), payer: pick(PAYERS), anyhow: die(5) > 1 })
  return {
    'money.adjust': () => ({
      accountId: pick(['party', idOf(owners)]),
      by: die(300) - 40,
      reason: name(),
    }),
    'money.hand': () => ({
      fromId: pick(['party', idOf(owners)]),
      toId: idOf(owners),
      amount: die(9),
    }),
    'money.share': () => ({ each: die(3) }),

    'ware.create': () => ({
      name: name(),
      kind: pick(WARE_KINDS),
      price: pick([null, die(30)]),
      figures: pick(FIGURES),
    }),
    'ware.edit': () =>
      pick([
        rename(wares),
        { id: idOf(wares), changes: { price: die(30), kind: pick(WARE_KINDS) } },
      ]),
    'ware.remove': () => ({ id: idOf(wares) }),
    'ware.copy': () => ({ heroId: idOf(heroes), price: die(20) }),
    'ware.give': () => ({ id: idOf(wares), heroId: idOf(heroes), quantity: die(2) }),

    'town.setTools': () => ({ id: idOf(places), has: die(3) > 1 }),
    'shop.create': () => ({ placeId: idOf(places), name: name(), kind: pick(['shop', 'teacher']) }),
    'shop.edit': () => ({ id: idOf(shops), changes: { percent: 50 + die(100) } }),
    'shop.remove': () => ({ id: idOf(shops) }),
    'shop.addOffer': () => ({ id: idOf(shops), wareId: idOf(wares) }),
    'shop.editOffer': () => ({
      id: idOf(offers),
      changes: pick([{ left: die(4) }, { price: die(9) }]),
    }),
    'shop.removeOffer': () => ({ id: idOf(offers) }),
    'town.buy': () => ({
      offerId: idOf(offeredBy('shop')),
      ...deal(),
      quantity: die(2),
      wear: die(2) === 1,
    }),
    'town.learn': () => ({ offerId: idOf(offeredBy('teacher')), ...deal() }),
    'town.sell'() {
      const [terms, placeId] = [deal(), pick(shops.filter(({ kind }) => kind === 'shop'))?.placeId]
      const market =
        placeId && ask('town.get', { id: placeId, heroId: heroes.length > 0 ? terms.heroId : null })
      const thing = pick(market?.belongings ?? [])
      return { placeId, thingId: thing?.id, ...terms, ...(!thing?.price && { price: die(9) }) }
    },
    'character.givePart'() {
      const hero = pick(heroes)
      const things =
        hero?.build.parts?.filter(({ kind }) => /weapon|armour|counter/.test(kind)) ?? []
      return { id: hero?.id, partId: idOf(things), toId: idOf(heroes) }
    },
  }
}

const fillTreasury = (call) => call('money.adjust', { accountId: 'party', by: 500 })

/** Gives the party's hex a shop and a teacher. */
function foundTown(call) {
  const { mapId, hex } = call('group.list').find(({ id }) => id === 'party')
  const placeId = call('place.create', { name: 'Fair', mapId, hex })?.id
  for (const [kind, ware] of [
    ['shop', 'item'],
    ['teacher', 'technique'],
  ]) {
    const name = `Ware ${call('ware.list').length}`
    const wareId = call('ware.create', { name, kind: ware, price: 0 })?.id
    call('shop.addOffer', { id: call('shop.create', { placeId, kind, name })?.id, wareId })
  }
}

export const MONEY_LEAD_UPS = {
  'money.hand': fillTreasury,
  'money.share': fillTreasury,
  ...Object.fromEntries(
    [
      'town.buy',
      'town.sell',
      'town.learn',
      'shop.addOffer',
      'shop.editOffer',
      'shop.removeOffer',
    ].map((name) => [name, foundTown]),
  ),
}

import { LIMITS } from '@api/base/fields'
import type { Market } from '@api/play/town'
import type { View } from '@main/engine/context'
import type { Guess, Intent, PlayerMove } from '@main/engine/intent'
import { listTowns, viewMarket } from '@main/play/town/market'
import { heroes } from '@main/store/schema'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { countDial, countOf, isDealt, recipientsOf } from './dealing'
import { namedAmong, sureness } from './weighing'

const COINS = /(?<=\d )(?:золот|монет|зм|gold|coin|gp)\p{L}*/u

function purchases(move: PlayerMove, { shops }: Market, groupId: string): Intent[] {
  const say = move.translator.using(INBOX_PHRASES)
  const offers = shops
    .filter(({ kind }) => kind === 'shop')
    .flatMap((shop) => shop.offers.map(({ id, ware }) => ({ id, name: ware.name })))
  return namedAmong(
    move,
    offers,
    () => true,
    (mention) => isDealt(mention, 'buy'),
  ).map(({ mention, things }) => {
    const thing = `buy/${things[0]?.id ?? ''}`
    const guesses = things.map(({ id: offerId, name }): Guess => ({
      key: offerId,
      title: say('buy', { name }),
      score: sureness(mention),
      thing,
      dial: countDial(move, mention),
      mentions: [mention],
      order: (quantity) => ({
        name: 'town.buy',
        input: { offerId, heroId: move.heroId, groupId, quantity },
      }),
    }))
    return { id: thing, guesses }
  })
}

function sales(move: PlayerMove, market: Market, placeId: string, groupId: string): Intent[] {
  const say = move.translator.using(INBOX_PHRASES)
  return namedAmong(
    move,
    market.belongings,
    () => true,
    (mention) => isDealt(mention, 'sell'),
  ).map(({ mention, things }) => {
    const thing = `sell/${things[0]?.id ?? ''}`
    const quantity = countOf(mention)
    const guesses = things.map(({ id: thingId, name, price: usual }): Guess => ({
      key: thingId,
      title: say('sell', { name }),
      score: sureness(mention),
      thing,
      askedBy: mention,
      dial: {
        label: say('price'),
        value: usual?.value ?? 0,
        min: 0,
        max: LIMITS.amount,
        step: 1,
      },
      mentions: [mention],
      order: (price) => ({
        name: 'town.sell',
        input: { placeId, thingId, heroId: move.heroId, groupId, quantity, price },
      }),
    }))
    return { id: thing, guesses }
  })
}

function coinsHanded({ rows }: View, move: PlayerMove, groupId: string): Intent[] {
  const mention = move.words.saying(COINS)
  if (!mention) return []
  const company = rows.list(heroes, { groupId, status: 'active' })
  const guesses = recipientsOf(move, mention, company).map(({ id: toId, name }): Guess => ({
    key: toId,
    title: move.translator.using(INBOX_PHRASES)('handCoins', { hero: name }),
    score: sureness(mention),
    thing: 'coins',
    dial: countDial(move, mention),
    mentions: [mention],
    order: (amount) => ({ name: 'money.hand', input: { fromId: move.heroId, toId, amount } }),
  }))
  return [{ id: 'coins', guesses }]
}

/** What a post buys and sells in the town where its hero stands, and the coins that it hands over. */
export function dealsOf(view: View, move: PlayerMove): Intent[] {
  const { heroId } = move
  const { groupId } = view.rows.get(heroes, heroId)
  const trade = listTowns(view)
    .filter(({ groupIds, shops }) => shops.length > 0 && groupIds.includes(groupId))
    .flatMap(({ id }) => {
      const market = viewMarket(view, id, { heroId, groupId })
      return [...sales(move, market, id, groupId), ...purchases(move, market, groupId)]
    })
  return [...trade, ...coinsHanded(view, move, groupId)].filter(({ id }) => !move.isDone(id))
}

import { LIMITS } from '@api/base/fields'
import type { Market } from '@api/play/town'
import type { View } from '@main/engine/context'
import { WEIGHTS, type Guess, type Intent, type PlayerMove } from '@main/engine/intent'
import { listTowns, viewMarket } from '@main/play/town/market'
import { heroes } from '@main/store/schema'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { countDial, COUNT, countOf, isDealt } from './dealing'
import { handingsOf } from './handing'
import { isTakenFrom, weightOfTaking } from './taking'
import { turnOf } from './uses'
import { namedAmong, onceEach, sureness } from './weighing'

/** In one post. */
const MOST_SUMS = 12
const COINS = new RegExp(
  String.raw`(?<=(?:${COUNT}) ?)(?:золот(?:ых|ой|а|о)|монет\p{L}*|зм|ре|gold|coins?|gp|ryo)(?!\p{L})`,
  'u',
)

function purchases(move: PlayerMove, { shops }: Market, groupId: string): Intent[] {
  const say = move.translator.using(INBOX_PHRASES)
  const offers = shops
    .filter(({ kind }) => kind === 'shop')
    .flatMap((shop) => shop.offers.map(({ id, ware }) => ({ id, name: ware.name })))
  return onceEach(
    namedAmong(
      move,
      offers,
      () => true,
      (mention) => isDealt(mention, 'buy'),
    ),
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
  return onceEach(
    namedAmong(
      move,
      market.belongings,
      () => true,
      (mention) => isDealt(mention, 'sell'),
    ),
  ).map(({ mention, things }) => {
    const thing = `sell/${things[0]?.id ?? ''}`
    const quantity = countOf(mention) ?? 1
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
  const [say, fromId] = [move.translator.using(INBOX_PHRASES), move.heroId]
  const company = rows.list(heroes, { groupId, status: 'active' })
  const handings = move.words
    .allSaying(COINS)
    .slice(0, MOST_SUMS)
    .flatMap((mention) => {
      const said = handingsOf(move, mention, company)
      // The GM can still say where coins go that are only spoken of.
      const byHand = { taker: undefined, count: countOf(mention), score: 0 }
      return (said.length > 0 ? said : [byHand]).map((each) => ({ ...each, mention }))
    })
  return handings.map(({ mention, taker, count, score }, nth) => {
    const thing = turnOf('coins', { ...mention, nth })
    const common = { thing, dial: countDial(move, mention, undefined, count), mentions: [mention] }
    const handed = company
      .filter(({ id }) => id !== fromId)
      .map(({ id: toId, name }): Guess => ({
        ...common,
        key: toId,
        title: say('handCoins', { hero: name }),
        score: toId === taker?.id ? score : 0,
        order: (amount) => ({ name: 'money.hand', input: { fromId, toId, amount } }),
      }))
    const taken = company
      .filter((hero) => hero.id !== fromId && isTakenFrom(mention, hero))
      .map(({ id, name }): Guess => ({
        ...common,
        key: `take/${id}`,
        title: say('takeCoins', { hero: name }),
        score: weightOfTaking(mention),
        order: (amount) => ({ name: 'money.hand', input: { fromId: id, toId: fromId, amount } }),
      }))
    // A stranger in the post may be a hero under another name, or be paid in a shop's deal.
    const paid: Guess = {
      ...common,
      key: 'pay',
      title: say('payCoins'),
      score: taker ? 0 : Math.min(score, WEIGHTS.doubt),
      order: (amount) => ({ name: 'money.adjust', input: { accountId: fromId, by: -amount } }),
    }
    return { id: thing, guesses: [...handed, ...taken, paid] }
  })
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

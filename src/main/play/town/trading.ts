import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import type { ShopKind, TownEntries } from '@api/play/town'
import type { Context, View } from '@main/engine/context'
import { groups, heroes, places, shopOffers, shops, wares } from '@main/store/schema'
import type { Price } from '@rules/crusade/prices'
import { giveWare, pupilFor, takerOf, type Taker } from '../catalogue/giving'
import { wareNamed } from '../catalogue/wares'
import { recordFor } from '../group/groups'
import { moveCoins } from '../money/coins'
import { pay } from '../money/paying'
import { isInTown, priceOf, resaleOf, type OnOffer } from './market'

function onOfferAt({ rows }: View, kind: ShopKind, id: string): OnOffer {
  const offer = rows.get(shopOffers, id)
  const [shop, ware] = [rows.get(shops, offer.shopId), rows.get(wares, offer.wareId)]
  return shop.kind === kind ? { shop, offer, ware } : refuse('wrongCounter', { name: ware.name })
}

function customerIn(view: View, placeId: string, input: Taker & { anyhow: boolean }): Taker {
  const customer = takerOf(view, input)
  const { name: place } = view.rows.get(places, placeId)
  if (!input.anyhow && !isInTown(view, customer.groupId, placeId)) refuse('notInTown', { place })
  return customer
}

function totalOf(
  context: Context,
  name: string,
  usual: Price | null,
  { price, quantity = 1 }: { price?: number; quantity?: number },
) {
  const total = quantity * (price ?? usual?.value ?? refuse('noPrice', { name }))
  if (total > LIMITS.amount) refuse('limitReached', { limit: LIMITS.amount })
  context.about(name)
  context.assume('price', total)
  return total
}

const noteOf = (name: string, quantity: number) => (quantity > 1 ? `${name} ×${quantity}` : name)

/** The shop is not named, since the players may not know of its place. */
function recordDeal(
  context: Context,
  { heroId, groupId }: Taker,
  deal: Omit<TownEntries['traded'], 'hero'>,
) {
  const { rows } = context
  const hero = heroId && rows.get(heroes, heroId).name
  recordFor(
    context,
    rows.get(groups, groupId),
    { kind: 'traded', hero, ...deal },
    heroId ? [heroId] : [],
  )
}

export function buy(context: Context, input: ParsedInput<'town.buy'>): void {
  const { quantity } = input
  const onOffer = onOfferAt(context, 'shop', input.offerId)
  const { shop, offer, ware } = onOffer
  const customer = customerIn(context, shop.placeId, input)
  const total = totalOf(context, ware.name, priceOf(context, onOffer), input)
  if (offer.remaining !== null) {
    if (offer.remaining < quantity) refuse('outOfStock', { name: ware.name, n: offer.remaining })
    context.rows.update(shopOffers, offer.id, { remaining: offer.remaining - quantity })
  }
  const why = { cause: 'purchase', note: noteOf(ware.name, quantity) } as const
  const { treasury } = pay(context, customer, input.payer, total, why)
  const wears =
    input.wear &&
    customer.heroId !== null &&
    ware.kind === 'item' &&
    context.game.goods.isWearable(ware)
  recordDeal(context, customer, {
    deal: wears ? 'worn' : 'bought',
    ware: ware.name,
    quantity,
    total,
    treasury,
  })
  giveWare(context, customer, ware, quantity, wears)
}

/** A shop that counts such things has more of them, unless they are damaged. */
function shelve(context: Context, shopIds: string[], name: string, quantity: number): void {
  const { rows } = context
  const ware = wareNamed(context, name)
  const offer =
    ware &&
    rows.list(shopOffers, { wareId: ware.id }).find(({ shopId }) => shopIds.includes(shopId))
  if (offer && offer.remaining !== null)
    rows.update(shopOffers, offer.id, { remaining: offer.remaining + quantity })
}

export function sell(context: Context, input: ParsedInput<'town.sell'>): void {
  const [{ rows, game }, { placeId, thingId, quantity }] = [context, input]
  const customer = customerIn(context, placeId, input)
  const shopIds = rows.list(shops, { placeId, kind: 'shop' }).map(({ id }) => id)
  if (shopIds.length === 0) refuse('noShop', { place: rows.get(places, placeId).name })
  const held =
    game.goods.heldBy(context, customer.heroId).find(({ id }) => id === thingId) ??
    refuse('notFound', { id: thingId })
  const { name } = held
  if (held.quantity < quantity) refuse('notThatMany', { name, n: held.quantity })
  const total = totalOf(context, name, resaleOf(context, held), input)
  game.goods.take(context, customer.heroId, thingId, quantity)
  if (held.worth === 100) shelve(context, shopIds, name, quantity)

  const to = (input.payer !== 'treasury' && customer.heroId) || customer.groupId
  moveCoins(context, {
    from: null,
    to,
    amount: total,
    why: { cause: 'sale', note: noteOf(name, quantity) },
  })
  const treasury = to === customer.groupId ? total : 0
  recordDeal(context, customer, { deal: 'sold', ware: name, quantity, total, treasury })
}

export function learn(context: Context, input: ParsedInput<'town.learn'>): void {
  const onOffer = onOfferAt(context, 'teacher', input.offerId)
  const { shop, ware } = onOffer
  const customer = customerIn(context, shop.placeId, input)
  const pupil = pupilFor(context, ware, input)
  const levels = context.game.goods.levelsOf(ware)
  const total = totalOf(
    context,
    ware.name,
    priceOf(context, onOffer, levels ? pupil.level : undefined),
    input,
  )
  const { treasury } = pay(context, customer, input.payer, total, {
    cause: 'lesson',
    note: ware.name,
  })
  recordDeal(context, customer, { deal: 'lesson', ware: ware.name, quantity: 1, total, treasury })
  context.game.goods.teach(context, pupil, ware, true)
}

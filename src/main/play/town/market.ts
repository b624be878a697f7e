import { isTaught } from '@api/play/catalogue'
import type { Belonging, Market, Offer, Town } from '@api/play/town'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Held, Ware } from '@main/engine/goods'
import type { Row } from '@main/store/rows'
import { groups, places, shopOffers, shops, toolPlaces, wares } from '@main/store/schema'
import { range } from '@rules/arithmetic'
import { askingPrice, feeFor, listPrice, resalePrice, type Price } from '@rules/crusade/prices'
import type { Taker } from '../catalogue/giving'
import { viewWare, wareNamed } from '../catalogue/wares'
import { standsAt } from '../group/groups'
import { fundsOf } from '../money/paying'

export interface OnOffer {
  shop: Row<typeof shops>
  offer: Row<typeof shopOffers>
  ware: Ware
}

/** A lesson that the catalogue has no price for goes by its level. */
export function priceOf(view: View, { shop, offer, ware }: OnOffer, level?: number): Price | null {
  const byLevel = () =>
    feeFor(
      level ?? view.game.goods.levelsOf(ware)?.from ?? ware.level ?? 1,
      rulesOf(view).feePerLevel,
    )
  const usual = ware.price === null ? (isTaught(ware) ? byLevel() : null) : listPrice(ware.price)
  return askingPrice(usual, offer.price, shop.percent)
}

export function resaleOf(view: View, { name, worth }: Held): Price | null {
  const price = wareNamed(view, name)?.price ?? null
  return price === null ? null : resalePrice(price, rulesOf(view).resalePercent, worth)
}

export const isInTown = ({ rows }: View, groupId: string, placeId: string): boolean =>
  standsAt(rows.get(groups, groupId), rows.get(places, placeId))

/** The place with tools where a group stands. */
export const toolPlaceOf = (view: View, groupId: string): string | undefined =>
  view.rows
    .list(toolPlaces)
    .filter(({ id }) => isInTown(view, groupId, id))
    .map(({ id }) => view.rows.get(places, id).name)[0]

export function listTowns({ rows }: View): Town[] {
  const byPlace = Map.groupBy(rows.list(shops), ({ placeId }) => placeId)
  const withTools = new Set(rows.list(toolPlaces).map(({ id }) => id))
  const all = rows.list(groups)
  return [...new Set([...byPlace.keys(), ...withTools])].map((id) => {
    const place = rows.get(places, id)
    return {
      id,
      name: place.name,
      shops: byPlace.get(id)?.map(({ name }) => name) ?? [],
      hasTools: withTools.has(id),
      groupIds: all.filter((group) => standsAt(group, place)).map((group) => group.id),
    }
  })
}

function viewOffer(view: View, heroId: string | null, onOffer: OnOffer): Offer {
  const [{ goods }, { offer, ware }] = [view.game, onOffer]
  const shown = viewWare(view, ware)
  const { from = 1, to = from } = shown.levels ?? {}
  const fee = (step: number) =>
    priceOf(view, onOffer, shown.levels ? from + step : undefined)?.value ?? 0
  return {
    id: offer.id,
    ware: shown,
    fees: isTaught(ware) ? range(to - from + 1).map(fee) : [],
    left: offer.remaining,
    ownPrice: offer.price,
    price: priceOf(view, onOffer),
    isWearable: ware.kind === 'item' && goods.isWearable(ware),
    lesson: heroId && isTaught(ware) ? goods.teachable(view, heroId, ware) : null,
  }
}

export function viewMarket(view: View, placeId: string, customer: Taker): Market {
  const { rows, game } = view
  const belonging = (held: Held): Belonging => {
    const { worth, ...thing } = held
    return { ...thing, price: resaleOf(view, held) }
  }
  return {
    name: rows.get(places, placeId).name,
    hasTools: rows.find(toolPlaces, placeId) !== undefined,
    shops: rows.list(shops, { placeId }).map((shop) => {
      const { id, name, kind, percent } = shop
      const offers = rows
        .list(shopOffers, { shopId: id })
        .map((offer) =>
          viewOffer(view, customer.heroId, { shop, offer, ware: rows.get(wares, offer.wareId) }),
        )
      return { id, name, kind, percent, offers }
    }),
    isHere: isInTown(view, customer.groupId, placeId),
    funds: fundsOf(view, customer),
    belongings: game.goods.heldBy(view, customer.heroId).map(belonging),
  }
}

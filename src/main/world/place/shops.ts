import { removeWhere, type Writer } from '@main/store/rows'
import { shopOffers, shops, toolPlaces } from '@main/store/schema'

export function removeShops(rows: Writer, placeId: string): void {
  for (const { id } of rows.list(shops, { placeId })) removeWhere(rows, shopOffers, { shopId: id })
  removeWhere(rows, shops, { placeId })
  if (rows.find(toolPlaces, placeId)) rows.remove(toolPlaces, placeId)
}

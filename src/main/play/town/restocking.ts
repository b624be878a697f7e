import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { holdings, shopOffers, shops } from '@main/store/schema'
import { inPlay } from '../clock/concern'
import { eachWeek } from '../clock/rhythm'
import { isBesieged } from '../holding/holdings'

const shortOffers = ({ rows }: View) =>
  rows.list(shopOffers).filter(({ remaining, usual }) => (remaining ?? 0) < (usual ?? 0))

/** Each week the shops get back their usual stock, unless a siege shuts the wagons out. */
export const restocking = inPlay(
  eachWeek(
    (context) => {
      const { rows } = context
      for (const { id, shopId, usual } of shortOffers(context)) {
        const { placeId } = rows.get(shops, shopId)
        if (!rows.find(holdings, placeId) || !isBesieged(context, placeId))
          rows.update(shopOffers, id, { remaining: usual })
      }
      return []
    },
    (view) => rulesOf(view).shopsRestock && view.rows.count(shops) > 0,
  ),
)

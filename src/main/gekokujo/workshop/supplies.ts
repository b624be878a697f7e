import type { Supplies } from '@api/gekokujo/workshop'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { fundsOf } from '@main/play/money/paying'
import { toolPlaceOf } from '@main/play/town/market'
import { craftParts } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { itemsWhere } from '../item/loading'
import type { LoadedHero } from '../sheet/heroes'

function toolsOf(view: View, { groupId, items }: LoadedHero): Supplies['tools'] {
  const place = toolPlaceOf(view, groupId)
  if (place) return { kind: 'place', name: place }
  const own = [...items, ...itemsWhere(view.rows, { heroId: null })].find(
    ({ type, condition, quantity }) => type === 'tool' && condition !== 'destroyed' && quantity > 0,
  )
  return own ? { kind: 'item', name: own.name } : null
}

export function suppliesFor(view: View, hero: LoadedHero, materialIds: string[]): Supplies {
  const materials = materialIds.map((id) => view.rows.get(craftParts, id))
  const common = materials.filter(({ precious }) => !precious)
  return {
    cost: sum(common.map(({ cost }) => cost)) * rulesOf(view).materialPrice,
    scarceIds: materials.filter(({ precious }) => precious).map(({ id }) => id),
    tools: toolsOf(view, hero),
    funds: fundsOf(view, { heroId: hero.id, groupId: hero.groupId }),
  }
}

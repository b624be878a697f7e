import type { NewWare } from '@api/play/catalogue'
import type { ShopKind } from '@api/play/town'
import type { Stage } from '@main/engine/demo'

interface Counter {
  kind: ShopKind
  name: string
  percent?: number
  wares: (NewWare & { left?: number })[]
}

export function openMarket({ run }: Stage, town: string, counters: Counter[]): void {
  const placeId = run('place.list', {}).find(({ name }) => name === town)?.id ?? ''
  run('town.setTools', { id: placeId, has: true })
  for (const { percent, wares, ...counter } of counters) {
    const { id } = run('shop.create', { placeId, ...counter })
    if (percent) run('shop.edit', { id, changes: { percent } })
    for (const { left, ...ware } of wares) {
      const offer = run('shop.addOffer', { id, wareId: run('ware.create', ware).id })
      if (left) run('shop.editOffer', { id: offer.id, changes: { left } })
    }
  }
}

import { targetIdOf, type Order } from '@api/play/order'
import type { Context } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { HOLDING } from './groups'

/** Every order that is after a group which is no more goes after its heir, or is dropped. */
export function releaseFollowers({ rows }: Context, id: string, heirId?: string): void {
  const isAfter = ({ task }: Order) => targetIdOf(task) === id
  for (const { id: followerId, standingOrder: order, queue } of rows.list(groups)) {
    const passedOn = <Each extends Order>(each: Each): Each[] =>
      heirId && heirId !== followerId ? [{ ...each, task: { ...each.task, targetId: heirId } }] : []
    if (order && isAfter(order)) {
      const [standingOrder] = passedOn(order)
      rows.update(groups, followerId, standingOrder ? { standingOrder } : HOLDING)
    }
    if (queue.some(isAfter))
      rows.update(groups, followerId, {
        queue: queue.flatMap((each) => (isAfter(each) ? passedOn(each) : each)),
      })
  }
}

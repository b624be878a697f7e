import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Spot } from '@api/base/entries'
import { id, type Named } from '@api/base/fields'
import type { Hex } from '@rules/hex/grid'
import { headcount } from './group'
import { MAX_QUEUE, type Task } from './order'
import type { Risk } from './skirmish'
import { plan } from './travel'

/** An outlook gives up after this long. */
export const OUTLOOK_DAYS = 90

/** How a group's orders will go, one after another, if no event comes up. */
export interface Outlook {
  /** When each order of the queue is taken up; `null` if it will be dropped, or is too far off. */
  begins: (number | null)[]
  /** `null` where the last order has no end. */
  ends: number | null
  /** The first rest that it will have no food for. */
  hungryAt: number | null
  /** The way of each order of the queue. */
  routes: Hex[][]
}

export interface Recruiting {
  /** Why it cannot recruit where it stands. */
  obstacle: 'notInHolding' | 'underSiege' | null
  price: number
  missing: number
  treasury: number
}

const queued = z.strictObject({ ...plan.shape, groupId: id })
const place = z
  .int()
  .min(0)
  .max(MAX_QUEUE - 1)

export const squadApi = {
  'squad.queue': command('Gives a force an order to take up after those that it has', queued.shape),
  'squad.unqueue': command('Drops an order from a force’s queue', { groupId: id, index: place }),
  'squad.reorder': command('Moves an order to another place in a force’s queue', {
    groupId: id,
    index: place,
    toIndex: place,
  }),
  'squad.outlook': query('How a force’s orders will go; with a task or a goal, that one too', {
    ...queued.shape,
  }).returns<Outlook>(),
  'squad.risks': query('The risk of each squad that is going anywhere, by its id', {}).returns<
    Record<string, Risk>
  >(),
  'squad.recruiting': query('What recruits would cost a squad', { id }).returns<Recruiting>(),
  'squad.recruit': command('Brings a squad in a holding back towards its full number', {
    id,
    heads: headcount.min(1),
  }),
}

export type SquadError =
  | 'endlessOrder'
  | 'afterCrossing'
  | 'noSuchOrder'
  | 'notCarrier'
  | 'notOurHolding'
  | 'notInHolding'
  | 'underSiege'
  | 'overFull'

export interface SquadEntries {
  /** Its turn came, and there was no way to carry it out. */
  orderDropped: { group: Named; task: Task['kind']; to: Spot | null }
  supplyFailed: {
    group: Named
    cause: 'empty' | 'besieged' | 'holdingLost' | 'targetLost' | 'eaten'
  }
}

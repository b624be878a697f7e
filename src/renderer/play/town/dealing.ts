import { linkTo } from '@renderer/base/shell/links'
import type { Payer } from '@rules/crusade/prices'

/** What every deal on the page has in common. */
export interface Terms {
  heroId: string | null
  groupId: string
  payer: Payer
  anyhow: boolean
}

export interface Customer {
  terms: Terms
  /** What they can spend. */
  coins: number
  canDeal: boolean
}

const PREFIX = 'market.'

export const marketLink = (placeId: string) => linkTo('prep', PREFIX + placeId)

export const marketIn = (id: string | undefined): string | undefined =>
  id?.startsWith(PREFIX) ? id.slice(PREFIX.length) : undefined

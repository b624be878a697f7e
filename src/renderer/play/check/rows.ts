import type { TypedDice } from '@api/base/contract'
import type { Awaited } from '@formats/forum/rolls'

/** One hero's part in a check for several. */
export interface CheckRow<Odds = unknown> {
  id: string
  name: string
  /** The game's own, for those who take part. The next two come with it. */
  odds: Odds | undefined
  chance?: number | undefined
  /** `null` where they need no dice. */
  awaited?: Awaited | null | undefined
  /** Why they cannot take part. */
  obstacle?: string | undefined
}

export interface CheckOrder {
  dice: TypedDice
  label: string
  secret: boolean
}

export interface CheckOutcome {
  name: string
  text: string
  success: boolean
}

export interface Rolled {
  anyPassed: boolean
  failedIds: string[]
}

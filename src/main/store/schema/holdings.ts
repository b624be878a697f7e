import type { HoldingNews, Owner } from '@api/play/holding'
import { flag, json, number, table, textColumn } from '../columns'

/** It has the id of its place. */
export const holdings = table('holdings', {
  owner: textColumn<Owner>().notNull(),
  walls: number().notNull(),
  rations: number().notNull(),
  income: number().notNull(),
  harvest: number().notNull(),
  besiegedAt: number(),
  /** The groups that the siege shut in. Whoever comes later is outside the walls. */
  insideIds: json<string[]>().notNull(),
  /** How it stood when the party last saw it. */
  seen: json<HoldingNews>(),
})

/** A holding as it was before it fell. */
export interface FormerState {
  owner: Owner
  factionId: string | null
  besiegedAt: number | null
  insideIds: string[]
}

/** An order to besiege. It has the id of the group that was given it. */
export const sieges = table('sieges', {
  holdingId: textColumn().notNull(),
  arrived: flag().notNull(),
  /** The minutes between two assaults; with none, the GM says when. */
  every: number(),
  assaultAt: number(),
  /** Its last fight at the walls, and whether its outcome has been acted on. */
  fightId: textColumn(),
  judged: flag().notNull(),
  /** Is kept while the victor stays, in case the GM overrules the assault. */
  taken: json<FormerState>(),
})

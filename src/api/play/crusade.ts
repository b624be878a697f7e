import { z } from 'zod'
import { query } from '@api/base/contract'
import type { Named } from '@api/base/fields'

/** What the players' side had at one moment. */
export interface Count {
  at: number
  /** In the squads. */
  heads: number
  /** Carried by the party and the squads, and kept in their holdings. */
  rations: number
  /** In the groups' treasuries. */
  coins: number
}

export interface Food {
  groupId: string
  /** Whole days, at one rest a day. */
  days: number
  /** The holding whose stores it shares. */
  holding: string | null
}

export interface Trouble {
  at: number
  kind: 'unfed' | 'dying' | 'unpaid' | 'blocked' | 'besieged' | 'assaulted'
  /** A holding for the last two kinds, and a group for the others. */
  subject: Named
}

export interface Outlook {
  /** How far it looked: the more groups are under orders, the fewer days. */
  days: number
  /** The first of each kind for each subject, the soonest first. */
  troubles: Trouble[]
}

export const crusadeApi = {
  'crusade.food': query('The days of food that each group which eats has left', {}).returns<
    Food[]
  >(),
  'crusade.outlook': query(
    'What will go wrong for the players’ side if the orders stand and nothing else happens',
    {},
  ).returns<Outlook>(),
  'crusade.counts': query('Heads, rations and coins at the last dawns, and now', {
    days: z.int().min(1).max(100_000).default(30),
  }).returns<Count[]>(),
}

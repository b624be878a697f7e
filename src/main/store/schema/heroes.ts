import type { HeroStatus } from '@api/roster'
import type { XpCause } from '@api/xp'
import type { Ability, RefreshRule, State } from '@rules/gekokujo/hero'
import type { ItemPlace } from '@rules/gekokujo/item'
import type { Bonus } from '@rules/gekokujo/stats'
import { flag, json, number, table, words } from '../columns'
import type { StoredBuild, StoredItem, Work } from '../documents'

export const heroes = table('heroes', {
  groupId: words().notNull(),
  name: words().notNull(),
  player: words().notNull(),
  status: words<HeroStatus | 'foe'>().notNull(),
  portrait: words(),
  build: json<StoredBuild>().notNull(),
  state: json<State>().notNull(),
})

export const skills = table('skills', {
  heroId: words().notNull(),
  parentId: words(),
  name: words().notNull(),
  level: number().notNull(),
  description: words().notNull(),
})

/** An item with no hero is in the party's baggage. An emptied stack stays, for refunds. */
export const items = table('items', {
  heroId: words(),
  place: words<ItemPlace>().notNull(),
  quantity: number().notNull(),
  details: json<StoredItem>().notNull(),
})

export const abilities = table('abilities', {
  skillId: words(),
  itemId: words(),
  kind: words<Ability['kind']>().notNull(),
  name: words().notNull(),
  level: number().notNull(),
  description: words().notNull(),
  uses: number(),
})

export const traits = table('traits', {
  heroId: words().notNull(),
  skillId: words(),
  name: words().notNull(),
  description: words().notNull(),
  bonuses: json<Bonus[]>().notNull(),
})

export const counters = table('counters', {
  heroId: words().notNull(),
  name: words().notNull(),
  max: number().notNull(),
  refresh: words<RefreshRule>().notNull(),
  level: number(),
})

export const xpEntries = table('xp_entries', {
  heroId: words().notNull(),
  at: number().notNull(),
  cause: json<XpCause>().notNull(),
  earned: number().notNull(),
  spent: number().notNull(),
})

export const tasks = table('tasks', {
  heroId: words().notNull(),
  endsAt: number().notNull(),
  work: json<Work>().notNull(),
})

export const craftParts = table('craft_parts', {
  kind: words<'material' | 'form'>().notNull(),
  name: words(),
  cost: number().notNull(),
  precious: flag().notNull(),
})

import type { XpCause } from '@api/gekokujo/xp'
import type { HeroStatus } from '@api/play/roster'
import type { Ability } from '@rules/gekokujo/ability'
import type { RefreshRule, State } from '@rules/gekokujo/hero'
import type { ItemPlace } from '@rules/gekokujo/item'
import type { Bonus } from '@rules/gekokujo/stats'
import { flag, json, number, table, textColumn } from '../columns'
import type { StoredBuild, StoredItem, Work } from '../documents'

export const heroes = table('heroes', {
  groupId: textColumn().notNull(),
  name: textColumn().notNull(),
  player: textColumn().notNull(),
  status: textColumn<HeroStatus | 'foe'>().notNull(),
  portrait: textColumn(),
  build: json<StoredBuild>().notNull(),
  state: json<State>().notNull(),
})

export const skills = table('skills', {
  heroId: textColumn().notNull(),
  parentId: textColumn(),
  name: textColumn().notNull(),
  level: number().notNull(),
  description: textColumn().notNull(),
})

/** An item with no hero is in the party's baggage. An emptied stack stays, for refunds. */
export const items = table('items', {
  heroId: textColumn(),
  place: textColumn<ItemPlace>().notNull(),
  quantity: number().notNull(),
  details: json<StoredItem>().notNull(),
})

export const abilities = table('abilities', {
  skillId: textColumn(),
  itemId: textColumn(),
  kind: textColumn<Ability['kind']>().notNull(),
  name: textColumn().notNull(),
  level: number().notNull(),
  description: textColumn().notNull(),
  uses: number(),
})

export const traits = table('traits', {
  heroId: textColumn().notNull(),
  skillId: textColumn(),
  name: textColumn().notNull(),
  description: textColumn().notNull(),
  bonuses: json<Bonus[]>().notNull(),
})

export const counters = table('counters', {
  heroId: textColumn().notNull(),
  name: textColumn().notNull(),
  max: number().notNull(),
  refresh: textColumn<RefreshRule>().notNull(),
  level: number(),
})

export const xpEntries = table('xp_entries', {
  heroId: textColumn().notNull(),
  at: number().notNull(),
  cause: json<XpCause>().notNull(),
  earned: number().notNull(),
  spent: number().notNull(),
})

export const tasks = table('tasks', {
  heroId: textColumn().notNull(),
  endsAt: number().notNull(),
  work: json<Work>().notNull(),
})

export const craftParts = table('craft_parts', {
  kind: textColumn<'material' | 'form'>().notNull(),
  name: textColumn(),
  cost: number().notNull(),
  precious: flag().notNull(),
})

import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import type { HeroStatus, rosterApi } from '@api/play/roster'
import { record } from '@main/base/chronicle/record'
import { createRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { removeItem } from '@main/gekokujo/item/items'
import { removeSkill } from '@main/gekokujo/skill/removal'
import { enter } from '@main/gekokujo/xp/ledger'
import { removeWhere } from '@main/store/rows'
import {
  combatants,
  counters,
  encounters,
  habits,
  heroes,
  items,
  offers,
  skills,
  tasks,
  traits,
  xpEntries,
} from '@main/store/schema'
import { BLANK_BUILD, UNHARMED } from '@rules/gekokujo/hero'

export function createHero(context: Context, input: ParsedInput<'hero.create'>): Created {
  const { name, player = '', portrait = null, spentXp, freeXp, replaces, ...typed } = input
  const { skills, counters, effects, ...blank } = BLANK_BUILD
  const groupId = replaces ? context.rows.get(heroes, replaces).groupId : PARTY_ID
  const { id } = createRow(context, heroes, 'hero', {
    groupId,
    name,
    player,
    portrait,
    status: 'active',
    build: { ...blank, ...typed },
    state: UNHARMED,
  })
  if (spentXp + freeXp > 0) {
    enter(context, id, { cause: { kind: 'opening' }, earned: spentXp + freeXp, spent: spentXp })
  }
  if (replaces) setStatus(context, replaces, 'retired')
  record(context, { kind: 'heroStatus', hero: name, status: 'active' }, { heroId: id })
  return { id }
}

export function setStatus(context: Context, id: string, status: HeroStatus): void {
  const hero = context.rows.get(heroes, id)
  if (hero.status === 'foe') refuse('notFound', { id })
  if (hero.status === status) return
  context.about(hero.name)
  context.rows.update(heroes, id, { status })
  record(context, { kind: 'heroStatus', hero: hero.name, status }, { heroId: id })
}

export function removeHero(context: Context, heroId: string): void {
  const { rows } = context
  const { name } = removeRow(context, heroes, heroId)
  const fought =
    rows.count(combatants, { heroId }) > 0 ||
    rows.count(offers, { heroId }) > 0 ||
    rows.list(encounters).some(({ charged }) => heroId in charged) ||
    rows
      .list(offers)
      .some(({ bid }) => bid.kind === 'hp' && bid.helpers.some((h) => h.heroId === heroId))
  if (fought) refuse('heroHasPast', { name })

  for (const { id } of rows.list(skills, { heroId })) removeSkill(rows, id)
  for (const { id } of rows.list(items, { heroId })) removeItem(rows, id)
  for (const table of [traits, counters, xpEntries, tasks, habits])
    removeWhere(rows, table, { heroId })
}

export const rosterHandlers: Handlers<typeof rosterApi> = {
  'hero.roster': ({ rows }) =>
    rows
      .list(heroes)
      .filter(({ status }) => status !== 'foe')
      .map(({ build, state, ...member }) => member),
  'hero.setStatus': (context, { id, status }) => setStatus(context, id, status),
  'hero.remove'(context, { id }) {
    if (context.rows.get(heroes, id).status === 'foe') refuse('notFound', { id })
    removeHero(context, id)
  },
}

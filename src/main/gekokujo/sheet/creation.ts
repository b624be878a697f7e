import type { ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { record } from '@main/base/chronicle/record'
import { createRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { setStatus } from '@main/play/roster/handlers'
import { heroes } from '@main/store/schema'
import { BLANK_BUILD, UNHARMED } from '@rules/gekokujo/hero'
import { enter } from '../xp/ledger'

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

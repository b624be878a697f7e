import { refuse } from '@api/base/errors'
import type { HeroStatus, rosterApi } from '@api/play/roster'
import { record } from '@main/base/chronicle/record'
import { removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { combatants, heroes, purses } from '@main/store/schema'
import { dropEffects } from '../effect/laying'
import { closeAccount } from '../money/coins'

export function setStatus(context: Context, id: string, status: HeroStatus): void {
  const hero = context.rows.get(heroes, id)
  if (hero.status === 'foe') refuse('notFound', { id })
  if (hero.status === status) return
  context.about(hero.name)
  context.rows.update(heroes, id, { status })
  record(context, { kind: 'heroStatus', hero: hero.name, status }, { heroId: id })
}

export function removeHero(context: Context, heroId: string): void {
  const { rows, game } = context
  if (rows.find(purses, heroId)) closeAccount(context, heroId, rows.get(heroes, heroId).groupId)
  const { name } = removeRow(context, heroes, heroId)
  const hasFought = rows.count(combatants, { heroId }) > 0
  if (hasFought || game.sheets.hasPast(context, heroId)) refuse('heroHasPast', { name })
  dropEffects(context, heroId)
  game.sheets.removeParts(context, heroId)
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

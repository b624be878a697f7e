import type { Context } from '@main/engine/context'
import { abilities, items, skills } from '@main/store/schema'
import { spendingAfterMove } from '@rules/gekokujo/resources'
import { loadHero, saveState } from '../sheet/heroes'

/** However a spell has left its level, the casts that were spent of it stay spent. */
export function carrySpentCasts(context: Context, id: string, from: number): void {
  const { rows } = context
  const spell = rows.get(abilities, id)
  if (spell.kind !== 'spell' || spell.level === from) return
  const { skillId, itemId } = spell
  const heroId = skillId
    ? rows.get(skills, skillId).heroId
    : itemId && rows.get(items, itemId).heroId
  if (heroId) saveState(context, heroId, spendingAfterMove(loadHero(context, heroId), spell, from))
}

export function setAbilityLevel(context: Context, id: string, level: number): void {
  const from = context.rows.get(abilities, id).level
  context.rows.update(abilities, id, { level })
  carrySpentCasts(context, id, from)
}

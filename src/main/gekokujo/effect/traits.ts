import type { ParsedInput } from '@api/base/endpoints'
import { editRow, removeRow } from '@main/base/editing'
import type { Context, View } from '@main/engine/context'
import { liftEffect, ownEffects } from '@main/play/effect/laying'
import { effects, traits } from '@main/store/schema'
import { bonusesFrom, figuresOf, type Figures } from '@rules/gekokujo/bonuses'
import type { Trait } from '@rules/gekokujo/hero'

/** An effect with no end has always shown among a sheet's traits, and their commands reach it. */
export const laidForGood = (view: View, heroId: string): Trait[] =>
  ownEffects(view, heroId)
    .filter(({ ends }) => ends.kind === 'never')
    .map((effect) => {
      const { id, name, description } = effect
      return { id, name, description, bonuses: bonusesFrom(effect as Figures) }
    })

export function editTrait(context: Context, edit: ParsedInput<'trait.edit'>): void {
  if (!context.rows.find(effects, edit.id)) return editRow(context, traits, edit)
  const { bonuses, ...words } = edit.changes
  editRow(context, effects, { ...edit, changes: { ...words, ...(bonuses && figuresOf(bonuses)) } })
}

export function removeTrait(context: Context, { id }: ParsedInput<'trait.remove'>): void {
  const effect = context.rows.find(effects, id)
  context.about(effect?.name ?? null)
  if (effect) liftEffect(context, effect)
  else removeRow(context, traits, id)
}

import type { Context } from '@main/engine/context'
import { copyEffects, ownEffects } from '@main/play/effect/laying'
import { abilities, heroMoves, items } from '@main/store/schema'
import { copyUses } from './uses'

/**
 * Makes a stack of its own of some of a stack, alike in everything: its abilities with what is spent
 * of them, what is laid on it, and how its holder strikes with it. The rest keeps the id.
 */
export function splitOff(context: Context, stackId: string, quantity: number): string {
  const { rows } = context
  const stack = rows.get(items, stackId)
  if (quantity >= stack.quantity) return stackId

  const [id, { heroId }] = [context.newId('item'), stack]
  rows.update(items, stackId, { quantity: stack.quantity - quantity })
  rows.insert(items, { ...stack, id, quantity })
  copyEffects(context, ownEffects(context, stackId), id)
  for (const ability of rows.list(abilities, { itemId: stackId })) {
    const copyId = context.newId('ability')
    rows.insert(abilities, { ...ability, id: copyId, itemId: id })
    copyUses(context, ability.id, copyId)
  }
  const remembered = rows.find(heroMoves, `${heroId}/${stackId}`)
  if (remembered) rows.insert(heroMoves, { ...remembered, id: `${heroId}/${id}` })
  return id
}

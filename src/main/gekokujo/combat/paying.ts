import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { refuseLack } from '@main/play/roster/lack'
import { items } from '@main/store/schema'
import type { Move } from '@rules/gekokujo/fighter'
import type { Pool } from '@rules/gekokujo/hero'
import type { Item } from '@rules/gekokujo/item'
import { spend } from '@rules/gekokujo/resources'
import { takeFromStack } from '../item/items'
import { drawOn } from '../sheet/heroes'
import { changeBody, changeFoeState, type Agent } from './fighters'
import { pursesOf, type Priced } from './means'

/** Changes an item in one foe's copy of its sheet. */
function changeItem(context: Context, foe: Agent, id: string, changes: Partial<Item>) {
  changeBody(context, foe.id, ({ sheet, ...body }) => ({
    ...body,
    sheet: sheet && {
      ...sheet,
      items: sheet.items.map((item) => (item.id === id ? { ...item, ...changes } : item)),
    },
  }))
}

/** Changes one of a foe's stack, which is then listed apart. The rest keeps the id. */
export function changeOneOfFoe(context: Context, foe: Agent, id: string, changes: Partial<Item>) {
  const stack = foe.hero?.items.find((item) => item.id === id)
  if (!stack || stack.quantity <= 1) return changeItem(context, foe, id, changes)
  changeItem(context, foe, id, { quantity: stack.quantity - 1 })
  const one = { ...stack, ...changes, id: context.newId('item'), quantity: 1, abilities: [] }
  changeBody(context, foe.id, ({ sheet, ...body }) => ({
    ...body,
    sheet: sheet && { ...sheet, items: [...sheet.items, one] },
  }))
}

function draw(context: Context, { id, heroId }: Agent, pool: Pool, amount: number): void {
  if (heroId) drawOn(context, heroId, pool, amount)
  else changeFoeState(context, id, (state) => spend(state, pool, amount))
}

/** Spends the cast, use or item and any further cost, and takes a packed weapon in hand. */
export function payFor(context: Context, agent: Agent, means: Priced, { cost }: Move): void {
  const [{ id, kind, left, pool, isPacked }, { name, heroId }] = [means, agent]
  if (left === 0)
    refuseLack({
      whose: name,
      kind: kind === 'spell' ? 'casts' : kind,
      name: means.name,
      level: means.level,
    })
  if (kind === 'technique' && agent.hero?.state.fatigue.level === 'exhausted') {
    refuse('offer.techniqueWhenExhausted', { name })
  }
  if (pool && left !== null) draw(context, agent, pool, 1)
  if (cost?.pool) {
    const purse = pursesOf(context, agent).find((each) => each.pool === cost.pool)
    if (!purse || purse.left < cost.amount) refuse('cannotAfford', { name })
    draw(context, agent, purse.pool, cost.amount)
  }

  if (kind === 'consumable' && heroId) takeFromStack(context, id, 1)
  else if (kind === 'consumable') changeItem(context, agent, id, { quantity: (left ?? 1) - 1 })
  else if (isPacked && heroId) context.rows.update(items, id, { place: 'worn' })
  else if (isPacked) changeItem(context, agent, id, { place: 'worn' })
}

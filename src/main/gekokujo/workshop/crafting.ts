import { refuse } from '@api/base/errors'
import type { Crafted, CraftOrder } from '@api/gekokujo/workshop'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { changeStore } from '@main/play/group/groups'
import { changePurse, fundsOf } from '@main/play/money/paying'
import type { Work } from '@main/store/documents'
import { craftParts, heroes } from '@main/store/schema'
import { sharesOf } from '@rules/crusade/prices'
import { canBond, craftDifficulty, craftOutcome, type Recipe } from '@rules/gekokujo/craft'
import { typeOfForms } from '@rules/gekokujo/craft-parts'
import { BLANK_ITEM, type ItemDetails } from '@rules/gekokujo/item'
import { storedItem } from '../item/items'
import { inField } from '../refusals'
import { makeCheck } from '../rolls/checks'
import type { LoadedHero } from '../sheet/heroes'
import { tryEnchanting } from './enchanting'

export function recipeOf(
  { rows }: View,
  { materialIds, formIds, quality }: Pick<CraftOrder, 'materialIds' | 'formIds' | 'quality'>,
): Recipe {
  const partsOf = (kind: string, ids: string[]) =>
    (ids.length > 0 ? ids : refuse('nothingChosen')).map((id) => {
      const part = rows.get(craftParts, id)
      return part.kind === kind ? part : refuse('notFound', { id })
    })
  return {
    materials: inField('materials', () => partsOf('material', materialIds)),
    forms: inField('forms', () => partsOf('form', formIds)),
    quality,
  }
}

function payForMaterials(
  context: Context,
  hero: LoadedHero,
  { cost, payer = 'treasury', item }: CraftOrder,
) {
  const { id: heroId, groupId } = hero
  const { purse, treasury } = sharesOf(cost, payer, fundsOf(context, { heroId, groupId }))
  const why = { reason: item.name, cause: 'materials' } as const
  changePurse(context, heroId, { by: -purse, ...why })
  changeStore(context, groupId, { store: 'treasury', by: -treasury, ...why })
}

/** Pays for the materials and rolls the checks. The item waits in the returned work. */
export function beginCraft(
  context: Context,
  hero: LoadedHero,
  order: CraftOrder,
  keyPrefix = '',
): { work: Work; crafted: Crafted } {
  const { quality, approach, enchanting, powers, bond } = order
  const recipe = recipeOf(context, order)
  const subject = order.item.name
  inField('bond', () => {
    if (bond && !(enchanting && canBond(recipe))) refuse('cannotBond')
    if (bond?.kind === 'personal') context.rows.get(heroes, bond.ownerId)
  })
  inField('cost', () => payForMaterials(context, hero, order))

  const difficulty = craftDifficulty(recipe, rulesOf(context)).value
  const attempt = { key: `${keyPrefix}craft`, approach, difficulty, subject }
  const craft = inField('skill', () => makeCheck(context, hero, { ...attempt, purpose: 'craft' }))
  const outcome = craftOutcome(craft.total.value, difficulty)
  context.assume(`${keyPrefix}item`, outcome)

  const type = typeOfForms(order.formIds)
  const plain: ItemDetails = { ...BLANK_ITEM, type, ...order.item, quality, ...outcome }
  // Both dice fall together, as they do in a forum post, even if the forging fails.
  const magic = enchanting && tryEnchanting(context, hero, plain, enchanting, `${keyPrefix}enchant`)
  const item = magic?.enchanted ? { ...magic.enchanted, artifact: { powers, bond } } : plain

  const itemId = context.newId('item', hero.id)
  return {
    work: { kind: 'craft', subject, itemId, item: outcome ? storedItem(item) : null },
    crafted: { craft, enchant: magic?.result ?? null, itemId: outcome ? itemId : null },
  }
}

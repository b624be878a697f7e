import { refuse } from '@api/base/errors'
import type { workshopApi } from '@api/gekokujo/workshop'
import { record } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { craftParts, heroes, tasks } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { canBond, craftDifficulty, improve, needsPenalty } from '@rules/gekokujo/craft'
import { levelAfterEnchanting } from '@rules/gekokujo/enchant'
import { BLANK_ITEM, QUALITIES } from '@rules/gekokujo/item'
import { detailsOf, saveDetails } from '../item/items'
import { oddsOf } from '../rolls/checks'
import { loadHero } from '../sheet/heroes'
import { beginCraft, recipeOf } from './crafting'
import { enchantmentTerms, tryEnchanting } from './enchanting'
import { schedule } from './tasks'
import { beginLesson } from './work'

export const workshopHandlers: Handlers<typeof workshopApi> = {
  'workshop.parts': ({ rows }) => rows.list(craftParts),
  'workshop.addPart': (context, fields) => createRow(context, craftParts, 'part', fields),
  'workshop.editPart': (context, edit) => editRow(context, craftParts, edit),
  'workshop.removePart'(context, { id }) {
    removeRow(context, craftParts, id)
  },

  'workshop.quote'(view, { heroId, approach, magical, ...parts }) {
    const [hero, rules] = [loadHero(view, heroId), rulesOf(view)]
    return QUALITIES.map((quality) => {
      const recipe = recipeOf(view, { ...parts, quality })
      const difficulty = craftDifficulty(recipe, rules)
      return {
        quality,
        difficulty,
        odds: oddsOf(hero, approach, difficulty.value, rules),
        needsPenalty: needsPenalty(quality, magical),
        canBond: canBond(recipe),
      }
    })
  },

  'workshop.craft'(context, { heroId, minutes, ...order }) {
    context.about(order.item.name)
    const { work, crafted } = beginCraft(context, loadHero(context, heroId), order)
    schedule(context, heroId, work, minutes)
    return crafted
  },

  'workshop.improve'(context, { itemId, improvement }) {
    const item = detailsOf(context, itemId)
    if (item.points < 1) refuse('noPoints', { name: item.name })
    context.about(item.name)
    saveDetails(context, itemId, improve(item, improvement) ?? refuse('dieAtCap'))
  },

  'workshop.quoteEnchantment'(view, { heroId, itemId, spellId, approach }) {
    const [hero, rules] = [loadHero(view, heroId), rulesOf(view)]
    const item = itemId ? detailsOf(view, itemId) : { ...BLANK_ITEM, name: '' }
    const { spell, difficulty } = enchantmentTerms(hero, item, spellId, rules)
    return {
      difficulty,
      odds: oddsOf(hero, approach, difficulty.value, rules),
      levelAfter: levelAfterEnchanting(item.level ?? 0, spell.level),
    }
  },

  'workshop.enchant'(context, { heroId, itemId, ...enchanting }) {
    const [hero, item] = [loadHero(context, heroId), detailsOf(context, itemId)]
    context.about(item.name)
    const { result, enchanted } = tryEnchanting(context, hero, item, enchanting, 'enchant')
    if (enchanted) {
      saveDetails(context, itemId, enchanted)
      const [spell, level] = [enchanted.enchantments.at(-1)?.spell ?? '', enchanted.level ?? 0]
      record(
        context,
        { kind: 'enchanted', hero: hero.name, item: item.name, spell, level },
        { heroId },
      )
    }
    return result
  },

  'workshop.learn'(context, { heroId, ...lesson }) {
    context.about(lesson.ability.name)
    schedule(context, heroId, beginLesson(context, heroId, lesson), DAY)
  },

  'workshop.dropTask'(context, { id }) {
    const { heroId, work } = removeRow(context, tasks, id)
    const hero = context.rows.get(heroes, heroId).name
    context.about(work.subject)
    record(context, { kind: 'workDropped', hero, subject: work.subject }, { heroId })
  },
}

import { refuse } from '@api/base/errors'
import type { workshopApi } from '@api/gekokujo/workshop'
import { record } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { craftParts, heroes, items, tasks } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { canBond, craftDifficulty, improve, needsPenalty } from '@rules/gekokujo/craft'
import { QUALITIES } from '@rules/gekokujo/item'
import { changeOne, detailsOf, holderName, saveDetails } from '../item/items'
import { isInReach } from '../item/reach'
import { forHero, inField } from '../refusals'
import { oddsOf } from '../rolls/checks'
import { loadHero, type LoadedHero } from '../sheet/heroes'
import { beginCraft, recipeOf } from './crafting'
import { quoteEnchantment } from './enchant-quote'
import { tryEnchanting } from './enchanting'
import { beginLesson, lessonWarnings } from './lessons'
import { suppliesFor } from './supplies'
import { requireIdle, schedule } from './tasks'
import { dropWork } from './work'

/** Loads the hero who does the work, and names them in any refusal. */
const byHero =
  <Seen extends View, Input extends { heroId: string }, Value>(
    handle: (view: Seen, hero: LoadedHero, input: Input) => Value,
  ) =>
  (view: Seen, input: Input): Value => {
    const hero = loadHero(view, input.heroId)
    return forHero(hero.name, () => handle(view, hero, input))
  }

export const workshopHandlers: Handlers<typeof workshopApi> = {
  'workshop.parts': ({ rows }) => rows.list(craftParts),
  'workshop.addPart': (context, fields) => createRow(context, craftParts, 'part', fields),
  'workshop.editPart': (context, edit) => editRow(context, craftParts, edit),
  'workshop.removePart'(context, { id }) {
    removeRow(context, craftParts, id)
  },

  'workshop.quote': byHero((view, hero, { approach, magical, ...parts }) =>
    QUALITIES.map((quality) => {
      const [recipe, rules] = [recipeOf(view, { ...parts, quality }), rulesOf(view)]
      const difficulty = craftDifficulty(recipe, rules)
      return {
        quality,
        difficulty,
        odds: inField('skill', () => oddsOf(hero, approach, difficulty.value, rules)),
        needsPenalty: needsPenalty(quality, magical),
        canBond: canBond(recipe),
      }
    }),
  ),

  'workshop.supplies': byHero((view, hero, { materialIds }) =>
    suppliesFor(view, hero, materialIds),
  ),

  'workshop.craft': byHero((context, hero, { heroId, minutes, ...order }) => {
    context.about(order.item.name)
    requireIdle(context, heroId)
    const { work, crafted } = beginCraft(context, hero, order)
    schedule(context, heroId, work, minutes)
    return crafted
  }),

  'workshop.improve'(context, { itemId, improvement }) {
    const item = detailsOf(context, itemId)
    const { name } = item
    context.about(name)
    forHero(holderName(context, context.rows.get(items, itemId).heroId), () => {
      if (item.points < 1) refuse('noPoints', { name })
      if (item.condition === 'destroyed') refuse('itemDestroyed', { name })
      saveDetails(context, itemId, improve(item, improvement) ?? refuse('dieAtCap', { name }))
    })
  },

  'workshop.quoteEnchantment': byHero(quoteEnchantment),

  'workshop.enchant': byHero((context, hero, { heroId, itemId, ...enchanting }) => {
    const item = inField('item', () => detailsOf(context, itemId))
    context.about(item.name)
    requireIdle(context, heroId)
    if (!isInReach(context, heroId, itemId)) refuse('itemAway', { name: item.name })
    const { result, enchanted } = tryEnchanting(context, hero, item, enchanting, 'enchant')
    if (enchanted) {
      changeOne(context, itemId, enchanted)
      const [spell, level] = [enchanted.enchantments.at(-1)?.spell ?? '', enchanted.level ?? 0]
      const entry = { kind: 'enchanted', hero: hero.name, item: item.name, spell, level } as const
      record(context, entry, { heroId })
    }
    return result
  }),

  'workshop.quoteLesson': byHero((view, hero, { skillId, ...taught }) =>
    lessonWarnings(view, hero, skillId, taught),
  ),

  'workshop.learn': byHero((context, hero, { heroId, ...lesson }) => {
    context.about(lesson.ability.name)
    requireIdle(context, heroId)
    schedule(context, heroId, beginLesson(context, heroId, lesson), DAY)
  }),

  'workshop.tasks': ({ rows }) =>
    rows.list(tasks).map(({ id, heroId, endsAt, work: { subject } }) => {
      return { id, heroId, hero: rows.get(heroes, heroId).name, subject, endsAt }
    }),

  'workshop.dropTask'(context, { id }) {
    const { heroId, work } = removeRow(context, tasks, id)
    context.about(work.subject)
    dropWork(context, heroId, work)
  },
}

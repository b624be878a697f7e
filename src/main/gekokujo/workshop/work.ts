import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Lesson } from '@api/gekokujo/workshop'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import type { Work } from '@main/store/documents'
import { abilities, groups, heroes, items, skills } from '@main/store/schema'
import { addItem } from '../item/items'
import { skillOf } from '../skill/handlers'

/** A skill at or above the level taught cannot fail the check, so none is rolled. */
export function beginLesson(context: Context, heroId: string, { skillId, ability }: Lesson): Work {
  const { name: parent, level: limit } = skillOf(context, heroId, skillId)
  if (ability.level > limit) refuse('aboveParent', { parent, limit })
  const abilityId = context.newId('ability', heroId)
  return { kind: 'learn', subject: ability.name, skillId, abilityId, ability }
}

export function finishWork(context: Context, heroId: string, work: Work): void {
  const { name } = context.rows.get(heroes, heroId)
  const dropped = { kind: 'workDropped', hero: name, subject: work.subject } as const
  record(context, fruitOf(context, heroId, work) ?? dropped, { heroId })
}

/** `undefined` if the skill or the item that the work was about is gone. */
function fruitOf(context: Context, heroId: string, work: Work): Entry | undefined {
  const { rows } = context
  const { name: hero, groupId } = rows.get(heroes, heroId)
  const { subject } = work
  switch (work.kind) {
    case 'learn': {
      const { skillId, abilityId: id, ability } = work
      if (!rows.find(skills, skillId)) return undefined
      rows.insert(abilities, { ...ability, id, skillId, itemId: null })
      return { kind: 'learned', hero, name: subject, level: ability.level }
    }
    case 'craft': {
      const { item, itemId } = work
      if (item) addItem(context, { ...item, heroId }, itemId)
      const [level, points] = [item?.level ?? null, item?.points ?? 0]
      return { kind: 'crafted', hero, item: subject, level, points }
    }
    case 'repair': {
      const details = rows.find(items, work.itemId)?.details
      if (details?.condition !== 'damaged') return undefined
      rows.update(items, work.itemId, { details: { ...details, condition: 'whole' } })
      return { kind: 'repaired', hero, item: subject }
    }
    case 'hunt':
      rows.update(groups, groupId, { game: rows.get(groups, groupId).game + work.portions })
      return { kind: 'hunted', hero, portions: work.portions }
    case 'other':
      return { kind: 'worked', hero, text: subject }
  }
}

import type { Entry } from '@api/base/entries'
import type { Lapse } from '@api/gekokujo/workshop'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import type { Work } from '@main/store/documents'
import { groups, heroes, items, skills } from '@main/store/schema'
import { addItem, repairItem } from '../item/items'
import { isInReach } from '../item/reach'
import { learn } from './lessons'

/** Why a hero could not repair that item now. */
export function repairLapse(view: View, heroId: string, itemId: string): Lapse | undefined {
  const item = view.rows.find(items, itemId)
  if (!item || item.quantity === 0) return 'itemGone'
  if (item.details.condition === 'destroyed') return 'itemDestroyed'
  if (item.details.condition === 'whole') return 'notDamaged'
  return isInReach(view, heroId, itemId) ? undefined : 'itemAway'
}

function lapseOf(view: View, heroId: string, work: Work): Lapse | undefined {
  if (view.rows.get(heroes, heroId).status === 'retired') return 'heroAway'
  if (work.kind === 'repair') return repairLapse(view, heroId, work.itemId)
  if (work.kind !== 'learn') return undefined
  const skill = view.rows.find(skills, work.skillId)
  if (!skill) return 'skillGone'
  return skill.level < work.ability.level ? 'skillTooLow' : undefined
}

/** Much may change while work is in hand, so it is checked again as it ends. */
export function finishWork(context: Context, heroId: string, work: Work): Entry {
  const why = lapseOf(context, heroId, work)
  if (why) return dropWork(context, heroId, work, why)
  const entry = fruitOf(context, heroId, work)
  record(context, entry, { heroId })
  return entry
}

/** With no `why`, it is the GM's choice. */
export function dropWork(context: Context, heroId: string, work: Work, why?: Lapse): Entry {
  const { name: hero } = context.rows.get(heroes, heroId)
  const entry: Entry = { kind: 'workDropped', hero, subject: work.subject, ...(why && { why }) }
  record(context, entry, { heroId })
  return entry
}

function fruitOf(context: Context, heroId: string, work: Work): Entry {
  const { rows } = context
  const { name: hero, groupId } = rows.get(heroes, heroId)
  const { subject } = work
  switch (work.kind) {
    case 'learn':
      return { kind: 'learned', hero, name: subject, level: learn(context, work) }
    case 'craft': {
      const { item, itemId } = work
      if (item) addItem(context, { ...item, heroId }, itemId)
      const [level, points] = [item?.level ?? null, item?.points ?? 0]
      return {
        kind: 'crafted',
        hero,
        item: subject,
        level,
        points,
        ...(item?.artifact && { artifact: true }),
      }
    }
    case 'repair':
      repairItem(context, work.itemId)
      return { kind: 'repaired', hero, item: subject }
    case 'hunt':
      rows.update(groups, groupId, { game: rows.get(groups, groupId).game + work.portions })
      return { kind: 'hunted', hero, portions: work.portions }
    case 'other':
      return { kind: 'worked', hero, text: subject }
  }
}

import { refuse } from '@api/base/errors'
import type { Activity } from '@api/play/camp'
import type { Context } from '@main/engine/context'
import type { Camp, Work } from '@main/store/documents'
import { heroes, items } from '@main/store/schema'
import { isSuccess } from '@rules/gekokujo/check'
import { detailsOf } from '../item/items'
import { inField } from '../refusals'
import { makeCheck } from '../rolls/checks'
import type { LoadedHero } from '../sheet/heroes'
import { beginCraft } from '../workshop/crafting'
import { beginLesson } from '../workshop/lessons'
import { requireIdle } from '../workshop/tasks'
import { dropWork, repairLapse } from '../workshop/work'

/** `begun` is what the others in the camp have taken on. */
export function beginActivity(
  context: Context,
  hero: LoadedHero,
  activity: Activity,
  begun: Camp['works'],
): Work {
  requireIdle(context, hero.id)
  switch (activity.kind) {
    case 'craft':
      return beginCraft(context, hero, activity.order, `${hero.id}/`).work
    case 'learn':
      return beginLesson(context, hero.id, activity.lesson)
    case 'other':
      return { kind: 'other', subject: activity.text }
    case 'repair':
      return inField('item', () => beginRepair(context, hero.id, activity.itemId, begun))
    case 'hunt': {
      const attempt = { ...activity, key: `${hero.id}/hunt`, purpose: 'hunt' } as const
      const { degree } = inField('skill', () => makeCheck(context, hero, attempt))
      return { kind: 'hunt', subject: '', portions: isSuccess(degree) ? activity.portions : 0 }
    }
  }
}

export function abandonActivities(context: Context, { works }: Camp): void {
  for (const { heroId, work } of works)
    if (context.rows.find(heroes, heroId)) dropWork(context, heroId, work)
}

function beginRepair(context: Context, heroId: string, itemId: string, begun: Camp['works']): Work {
  const { name } = detailsOf(context, itemId)
  const lapse = repairLapse(context, heroId, itemId)
  if (lapse === 'itemDestroyed' || lapse === 'notDamaged' || lapse === 'itemAway')
    refuse(lapse, { name })
  const taken = begun.filter(({ work }) => work.kind === 'repair' && work.itemId === itemId)
  if (taken.length >= context.rows.get(items, itemId).quantity) refuse('repairTaken', { name })
  return { kind: 'repair', itemId, subject: name }
}

import type { Failure } from '@api/base/errors'
import type { Choice } from '@api/gekokujo/choices'
import type { Activity } from '@api/play/camp'

function emptyField(activity: Activity): Choice | undefined {
  switch (activity.kind) {
    case 'repair':
      return activity.itemId ? undefined : 'item'
    case 'craft':
      if (activity.order.materialIds.length === 0) return 'materials'
      if (activity.order.formIds.length === 0) return 'forms'
      return activity.order.item.name.trim() ? undefined : 'name'
    case 'learn':
      if (!activity.lesson.skillId) return 'skill'
      return activity.lesson.ability.name.trim() ? undefined : 'name'
    case 'other':
      return activity.text.trim() ? undefined : 'activity'
    case 'hunt':
      return undefined
  }
}

/** What a hero's half-filled activity still needs. */
export function lackIn(activity: Activity | undefined, whose: string): Failure | undefined {
  const choice = activity && emptyField(activity)
  if (!choice) return undefined
  const code = choice === 'name' || choice === 'activity' ? 'emptyText' : 'nothingChosen'
  return { code, params: { whose, choice: `choice.${choice}` } }
}

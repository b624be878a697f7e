import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'

/** A party that is short of food, or has only just rested, is sent to the camp to choose. */
export function useRestPage(group: () => GroupView) {
  const { data: night } = useQuery('camp.outlook', () =>
    group().kind === 'party' ? { groupId: group().id } : undefined,
  )
  return computed(() => {
    const needsChoice = night.value && (night.value.short > 0 || night.value.tooSoon)
    return needsChoice ? linkTo('camp', group().id) : undefined
  })
}

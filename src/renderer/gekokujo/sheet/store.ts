import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Value } from '@api/base/endpoints'
import { useQuery } from '@renderer/calls/queries'

/** The active heroes. Years of play leave hundreds of others, which are asked for one at a time. */
export const useHeroes = defineStore('heroes', () => {
  const { data, error, loaded } = useQuery('hero.list', { status: 'active' })
  const active = computed<Value<'hero.list'>>((previous = []) => data.value ?? previous)
  const inGroup = (group: { id: string }) =>
    active.value.filter(({ groupId }) => groupId === group.id)
  return { loaded, failure: error, active, inGroup }
})

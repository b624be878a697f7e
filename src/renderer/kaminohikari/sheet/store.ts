import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Value } from '@api/base/endpoints'
import { useQuery } from '@renderer/calls/queries'

/** The active characters. Years of play leave hundreds of others, which are asked for one at a time. */
export const useCharacters = defineStore('characters', () => {
  const { data, error, loaded } = useQuery('character.list', { status: 'active' })
  const active = computed<Value<'character.list'>>((previous = []) => data.value ?? previous)
  return { loaded, failure: error, active }
})

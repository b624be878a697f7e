import { useLocalStorage, type RemovableRef } from '@vueuse/core'
import { useCampaign } from './store'

/** How the GM left a screen of this campaign. It belongs to the computer, not to the file. */
export function useRemembered<Value>(key: string, initial: Value): RemovableRef<Value> {
  return useLocalStorage<Value>(`${useCampaign().id}/${key}`, initial, {
    mergeDefaults: true,
    writeDefaults: false,
    flush: 'sync',
  })
}

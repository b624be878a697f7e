import { defineStore } from 'pinia'
import { ref } from 'vue'
import { toggled } from '@renderer/ui/options'

export type FightTool = 'act' | 'place' | 'paint' | 'setup'

/** What the GM has in hand on the battlefield. */
export const useField = defineStore('field', () => {
  const [tool, selectedId, targetIds] = [ref<FightTool>('act'), ref(''), ref<string[]>([])]
  const [areaId, erases] = [ref(''), ref(false)]

  function select(id: string): void {
    if (id !== selectedId.value) targetIds.value = []
    selectedId.value = id
    if (tool.value !== 'place') tool.value = 'act'
  }

  function aim(id: string, alsoOthers: boolean): void {
    targetIds.value = alsoOthers ? toggled(targetIds.value, id) : [id]
  }

  function clear(): void {
    tool.value = 'act'
    select('')
  }

  return { tool, selectedId, targetIds, areaId, erases, select, aim, clear }
})

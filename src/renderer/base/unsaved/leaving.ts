import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { editsUnderWay } from '@renderer/calls/edits'
import { useUnsaved } from '@renderer/calls/unsaved'
import { storeTypedText } from '@renderer/ui/editing'

/** Holds the GM in the campaign while there is text that it has not stored. */
export const useLeaving = defineStore('leaving', () => {
  const unsaved = useUnsaved()
  const isListOpen = ref(false)
  /** Set while the GM is being asked. */
  const decide = shallowRef<(leaves: boolean) => void>()

  function answer(leaves: boolean): void {
    decide.value?.(leaves)
    ;[decide.value, isListOpen.value] = [undefined, false]
  }
  watch(
    () => unsaved.stuck.length === 0,
    (isClear) => isClear && answer(true),
  )

  async function mayLeave(): Promise<boolean> {
    const wasStuck = unsaved.stuck.length > 0
    storeTypedText()
    await (wasStuck ? unsaved.retry() : unsaved.settled())
    await editsUnderWay()
    if (unsaved.stuck.length === 0) return true
    answer(false)
    isListOpen.value = true
    return new Promise((resolve) => (decide.value = resolve))
  }
  return { isListOpen, decide, answer, mayLeave }
})

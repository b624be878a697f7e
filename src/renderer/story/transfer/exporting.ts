import { ref, shallowRef } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { Failure } from '@api/base/errors'
import { call } from '@renderer/calls/bridge'
import { storeTypedText } from '@renderer/ui/editing'

export interface ExportOutcome {
  saved?: string | null
  failure?: Failure
}

/** For a dialog that saves files. While one is being written, closing cancels it. */
export function useExporting(leave: () => void) {
  const isBusy = ref(false)
  const outcome = shallowRef<ExportOutcome>({})

  async function save(wanted: Input<'shell.export'>['wanted']): Promise<void> {
    storeTypedText()
    isBusy.value = true
    const result = await call('shell.export', { wanted })
    isBusy.value = false
    outcome.value = result.ok ? { saved: result.value } : { failure: result.error }
  }

  function close(): void {
    if (isBusy.value) void call('shell.cancel', {})
    else leave()
  }
  return { isBusy, outcome, save, close }
}

import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Input, NameOf, Value } from '@api/base/endpoints'
import type { Dialog } from '@api/base/screens'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { refresh } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { storeTypedText } from '@renderer/ui/editing'

export const useShell = defineStore('shell', () => {
  const state = shallowRef<Value<'shell.state'>>()
  const dialog = ref<Dialog>()

  async function load(): Promise<void> {
    const result = await call('shell.state', {})
    if (!result.ok) return
    const [was, now] = [state.value, result.value]
    // A fresh page carries nothing of one campaign into another, and no secret into the player view.
    if (was && (was.file !== now.file || was.playerView !== now.playerView))
      return location.reload()
    state.value = result.value
    document.documentElement.lang = language.value = result.value.language
    if (was?.past ?? now.past) await refresh(null)
  }

  /** Leaves the campaign for another or for none, with all typed text stored. */
  function leaveBy<N extends NameOf<'shell'>>(name: N, input: Input<N>) {
    storeTypedText()
    return act(name, input)
  }

  return {
    state,
    file: computed(() => state.value?.file),
    system: computed(() => state.value?.system ?? null),
    dialog,
    load,
    leaveBy,
  }
})

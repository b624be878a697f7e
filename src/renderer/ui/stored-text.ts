import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Order } from '@renderer/calls/order'
import { useUnsaved } from '@renderer/calls/unsaved'
import { PAUSE_MILLISECONDS, storeBeforeLeaving } from './editing'

interface Source<Value> {
  /** The same for every editor of this text, so that the next one takes up what is unsaved. */
  key: string
  label: () => string
  stored: () => Value | undefined
  /** What the editor shows until the stored text has come. */
  blank: Value
  /** The save, less its base. */
  orderFor: (
    value: Value,
  ) => Order<'note.save'> | Order<'prose.save'> | Order<'prose.write'> | Order<'draft.save'>
  textOf: (value: Value) => string
}

/**
 * A long text under edit: what is typed, until that is stored, and otherwise what is stored. Each
 * save names the text that it was made from, so that none overwrites a change unseen.
 */
export function useStoredText<Value>(source: Source<Value>) {
  const { key, label, stored, blank, orderFor, textOf } = source
  const unsaved = useUnsaved()
  const held = computed(() => unsaved.typed.get(key))
  const seen = shallowRef<Value>()
  watch(stored, (now) => (seen.value = now ?? seen.value), { immediate: true, flush: 'sync' })
  let isUnsent = false
  /** Reads what has been typed since the text was last held. */
  let unread: (() => Value) | undefined

  function hold(value: Value, base = held.value?.edit?.base ?? seen.value ?? blank): void {
    const edit = { value, base }
    unread = undefined
    unsaved.hold(key, { label: label(), text: textOf(value), order: orderFor(value), edit })
  }
  // A save may end between two readings. What was typed meanwhile was made from its text.
  watch(held, (now, last) => !now && unread && hold(unread(), last?.edit?.value as Value), {
    flush: 'sync',
  })

  function commit(): void {
    if (unread) hold(unread())
    if (isUnsent && !unsaved.awaitsRetry(key)) void unsaved.store(key)
    isUnsent = false
  }
  storeBeforeLeaving(commit)
  // The pause is counted from the first unstored key, so steady typing is stored too.
  const pause = useTimeoutFn(commit, PAUSE_MILLISECONDS, { immediate: false })

  function type(value: Value): void {
    hold(value)
    isUnsent = true
    if (!pause.isPending.value) pause.start()
  }

  return {
    value: computed(() => (held.value?.edit?.value as Value | undefined) ?? seen.value),
    isUnsaved: computed(() => Boolean(held.value?.failure ?? held.value?.isDoubtful)),
    isStored: computed(() => !held.value),
    commit,
    type,

    /** For a text too long to read at every key: it is read as a pause begins, and as it ends. */
    touch(read: () => Value): void {
      if (isUnsent && held.value) unread = read
      else type(read())
    },
  }
}

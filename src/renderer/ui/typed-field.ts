import { computed, nextTick, onScopeDispose, shallowRef, watch } from 'vue'
import { takingOver } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { asEdit, isEdit, targetOf, type EditOrder } from '@renderer/calls/edits'
import { useNotices } from '@renderer/calls/notices'
import type { Order } from '@renderer/calls/order'
import { refresh } from '@renderer/calls/queries'
import { isAboutFile, useUnsaved } from '@renderer/calls/unsaved'
import { storeBeforeLeaving } from './editing'

interface Field {
  label: () => string
  stored: () => unknown
  /** Tells the field's owner what is typed. While a save is on its way, `stored` is behind. */
  tell: (isSaving: boolean) => void
  /** Puts the stored value on the screen. An echo is the answer to the field's own save. */
  show: (isEcho: boolean) => void
  /** A number that the rules refuse is dropped. Words are kept. */
  keepsRefused: boolean
}

const newKey = () => `field/${crypto.randomUUID()}`

/** Holds what is typed in a field until the `act` of the field's owner has stored it. */
export function useTypedField({ label, stored, tell, show, keepsRefused }: Field) {
  const [unsaved, key] = [useUnsaved(), shallowRef(newKey())]
  const held = computed(() => unsaved.typed.get(key.value))
  let [isUntold, isDropped, echoes] = [false, false, 0]
  /** The stored value that the text on its way is meant to replace. */
  let replaced: unknown

  async function store(at: string) {
    const result = await unsaved.store(at)
    if (result?.ok) replaced = stored()
    if (result?.ok === false && !keepsRefused && !isAboutFile(result.error)) {
      useNotices().fail(result.error)
      unsaved.typed.delete(at)
      show(false)
    }
    return result?.ok ? { value: result.value as never } : undefined
  }

  /** Hands `take` the order by which the owner would store the text. */
  const take = (taker: Parameters<typeof takingOver>[0]) =>
    takingOver(taker, () => tell(echoes > 0))

  /** An order such as “add 6” is worked out from the screen, so it must follow the last one's echo. */
  function renewed(at: string, order: EditOrder): EditOrder {
    let fresh = order
    if (unsaved.fields.has(at))
      take((again) => {
        if (targetOf(again) === targetOf(order)) fresh = asEdit(again, key)
        return Promise.resolve(undefined)
      })
    return fresh
  }

  function guarded(at: string, order: Order): Order {
    const edit = { ...asEdit(order, key), givesWay: (mayClash: boolean) => givesWay(at, mayClash) }
    if (echoes === 0 || isEdit(order)) return edit
    return { ...edit, send: (...how) => renewed(at, edit).send(...how) }
  }

  /** Has the owner say how the text is stored, and sends it if `sends` agrees. */
  async function ask(sends: (order: Order) => boolean): Promise<void> {
    const at = key.value
    const taken: { order?: Order; storing?: ReturnType<typeof store> } = {}
    if (echoes === 0) replaced = stored()
    take((order) => {
      taken.order = guarded(at, order)
      if (sends(taken.order)) taken.storing = store(at)
      return taken.storing ?? Promise.resolve(undefined)
    })
    isUntold = false
    if (!taken.order) unsaved.typed.delete(at)
    echoes++
    await taken.storing
    await nextTick()
    echoes--
  }

  function commit(): void {
    if (!isUntold) return
    void ask((order) => {
      unsaved.amend(key.value, { order })
      unsaved.doubt((waiting) => targetOf(waiting) === targetOf(order))
      return !unsaved.awaitsRetry(key.value)
    })
  }

  /** Looks before it writes: whoever held the file may have changed this very field. */
  async function retry(): Promise<void> {
    const [at, was] = [key.value, held.value?.order]
    if (!was) return
    const trial = await call(was.name, was.input, { preview: true })
    if (!trial.ok && isAboutFile(trial.error)) return unsaved.amend(at, { failure: trial.error })
    await refresh(null)
    await nextTick()
    if (key.value !== at || !unsaved.fields.has(at)) return
    // The owner is asked anew, since its order may carry other fields that have changed since.
    await ask((order) => {
      if (targetOf(order) === targetOf(was)) unsaved.amend(at, { order })
      return true
    })
  }

  /** Whether another program has changed this very field, or may have where none can see it. */
  function givesWay(at: string, mayClash: boolean): boolean {
    const isShown = unsaved.fields.has(at)
    if (isShown && stored() !== replaced) setAside()
    if (!isShown && mayClash) unsaved.amend(at, { isDoubtful: true })
    return unsaved.typed.get(at)?.isDoubtful === true
  }

  /** Another's change is shown, and what was typed waits for the GM's word. */
  function setAside(): void {
    const at = key.value
    const noteOnly = (order: Order) => {
      unsaved.amend(at, { order })
      return false
    }
    if (isUntold && keepsRefused) void ask(noteOnly)
    if (unsaved.typed.get(at)?.order) unsaved.amend(at, { isDoubtful: true })
    else unsaved.typed.delete(at)
    unsaved.fields.delete(at)
    isUntold = false
    unsaved.fields.set((key.value = newKey()), retry)
    show(false)
  }

  watch(stored, () => {
    if (!held.value) show(echoes > 0)
    else if (echoes === 0) setAside()
  })

  watch(held, (now, was) => {
    const isGivenUp = !now && was?.failure && echoes === 0 && !isDropped
    if (isGivenUp) show(false)
  })

  unsaved.fields.set(key.value, retry)
  storeBeforeLeaving(commit)
  onScopeDispose(() => {
    unsaved.fields.delete(key.value)
    if (!held.value?.order) unsaved.typed.delete(key.value)
  })

  return {
    commit,
    isUnsaved: computed(() => held.value?.failure !== undefined),

    type(text: string): void {
      ;[isUntold, isDropped] = [true, false]
      unsaved.hold(key.value, { label: label(), text })
    },

    /** Gives up what is typed, as when it is no value at all. */
    drop(): void {
      ;[isUntold, isDropped] = [false, true]
      unsaved.typed.delete(key.value)
    },
  }
}

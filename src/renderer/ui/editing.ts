import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import { editsUnderWay } from '@renderer/calls/edits'
import { useUnsaved } from '@renderer/calls/unsaved'

/** How long typing waits before it is stored. */
export const PAUSE_MILLISECONDS = 700

const IN_DRAFT: InjectionKey<boolean> = Symbol('in a draft')

/** Fields of a draft report every keystroke. Others edit the campaign, and wait for a pause. */
export const provideDraft = (isDraft = true): void => provide(IN_DRAFT, isDraft)
export const isInDraft = (): boolean => inject(IN_DRAFT, false)

const unstored = new Set<() => void>()

/** Has a field store what is typed in it when it goes away, or the window does. */
export function storeBeforeLeaving(commit: () => void): void {
  unstored.add(commit)
  onScopeDispose(() => {
    unstored.delete(commit)
    commit()
  })
}

/** Sends all that is being typed. Only a bare `call` need await this: `act` waits by itself. */
export function storeTypedText(): PromiseLike<unknown> {
  for (const commit of unstored) commit()
  return useUnsaved().settled().then(editsUnderWay)
}

export function isTyping(): boolean {
  const field = document.activeElement
  if (field instanceof HTMLTextAreaElement || (field as HTMLElement | null)?.isContentEditable)
    return true
  return field instanceof HTMLInputElement && ['text', 'search', 'number'].includes(field.type)
}

/** Undoes or redoes the typing where the cursor is. An editor with a history of its own answers first. */
export function travelInText(way: 'undo' | 'redo'): void {
  const inputType = way === 'undo' ? 'historyUndo' : 'historyRedo'
  const asked = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true })
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's history
  if (document.activeElement?.dispatchEvent(asked)) document.execCommand(way)
}

import { inject, onBeforeUnmount, provide, type InjectionKey } from 'vue'

const IN_DRAFT: InjectionKey<boolean> = Symbol('in a draft')

/** Fields of a draft report every keystroke. Others edit the campaign, and wait for a pause. */
export const provideDraft = (isDraft = true): void => provide(IN_DRAFT, isDraft)
export const isInDraft = (): boolean => inject(IN_DRAFT, false)

const unstored = new Set<() => void>()

/** Has a field store what is typed in it when it goes away, or the window does. */
export function storeBeforeLeaving(commit: () => void): void {
  unstored.add(commit)
  onBeforeUnmount(() => {
    unstored.delete(commit)
    commit()
  })
}

export function storeTypedText(): void {
  for (const commit of unstored) commit()
}

export function isTyping(): boolean {
  const field = document.activeElement
  if (field instanceof HTMLTextAreaElement || (field as HTMLElement | null)?.isContentEditable)
    return true
  return field instanceof HTMLInputElement && field.type === 'text'
}

import { useEventListener } from '@vueuse/core'

/** Shows the whole of any text that did not fit, when the pointer rests on it. */
export function useCutTextHints(): void {
  useEventListener(document, 'pointerover', ({ target }) => {
    const text = target instanceof Element && target.closest<HTMLElement>('.clip, .two-lines')
    if (!text || text.title) return
    if (text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 2) return
    text.title = text.innerText
    text.addEventListener('pointerleave', () => text.removeAttribute('title'), { once: true })
  })
}

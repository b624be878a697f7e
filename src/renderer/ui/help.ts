import { ref } from 'vue'
import type { Topic } from '@wording/base/reference'

/** The page of the help that is open. It lies over any dialog, so no half-filled form is lost. */
export const helpPage = ref<Topic | 'keys'>()

/** The rule behind the number that is pointed at, or else focused. */
export function pointedTopic(): Topic | undefined {
  const number =
    document.querySelector<HTMLElement>('[data-topic]:hover') ??
    document.activeElement?.closest<HTMLElement>('[data-topic]')
  return number?.dataset.topic as Topic | undefined
}

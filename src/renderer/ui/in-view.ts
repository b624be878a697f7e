import type { Directive } from 'vue'

/** Scrolls an answer into sight as it appears, since it may land below a panel's edge. */
export const vInView: Directive<HTMLElement> = {
  mounted: (element) => element.scrollIntoView({ block: 'nearest' }),
}

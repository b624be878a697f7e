import type { Degree } from '../degrees'

export interface Garrison {
  heads: number
  fullHeads: number
}

/** Whether an assault of that degree takes the place from what it has left of the garrison. */
export function isCarried(
  degree: Degree,
  { heads, fullHeads }: Garrison,
  { garrisonBreaksAt }: { garrisonBreaksAt: number },
): boolean {
  if (degree === 'criticalSuccess') return true
  return degree === 'success' && 100 * heads <= garrisonBreaksAt * fullHeads
}

import type { Changes } from '@api/base/endpoints'
import type { LaidEffect } from '@api/play/effect'
import { effectOf, NO_FIGURES, remainderOf, type Duration, type Effect } from '@rules/effect'

/** An effect as its form holds it. */
export interface EffectDraft extends Effect {
  lasts: Duration
  source: string
}

export const blankDraft = (lasts: Duration): EffectDraft => ({
  name: '',
  ...NO_FIGURES,
  lasts,
  source: '',
})

export const draftOf = (laid: LaidEffect, now: number): EffectDraft => ({
  ...effectOf(laid),
  lasts: remainderOf(laid.ends, now),
  source: laid.source,
})

/** The command takes the effect itself whole, or not at all. */
export function editOf(
  draft: EffectDraft,
  { lasts, source, ...effect }: Partial<EffectDraft>,
): Changes<'effect.edit'> {
  return {
    ...(lasts && { lasts }),
    ...(source !== undefined && { source }),
    ...(Object.keys(effect).length > 0 && { effect: effectOf(draft) }),
  }
}

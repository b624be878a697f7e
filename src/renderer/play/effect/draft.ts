import type { LaidEffect } from '@api/play/effect'
import { NO_FIGURES, remainderOf, type Duration, type Effect } from '@rules/effect'

/** An effect as its form holds it. */
export interface EffectDraft {
  effect: Effect
  lasts: Duration
  source: string
}

export const blankDraft = (lasts: Duration): EffectDraft => ({
  effect: { name: '', ...NO_FIGURES },
  lasts,
  source: '',
})

export function draftOf(laid: LaidEffect, now: number): EffectDraft {
  const { name, description, modifiers, damageDice, eachRound, ends, source } = laid
  const effect = { name, description, modifiers, damageDice, eachRound }
  return { effect, lasts: remainderOf(ends, now), source }
}

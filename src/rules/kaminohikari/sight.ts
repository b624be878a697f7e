export const VEILS = ['twilight', 'darkness', 'mist', 'smoke', 'light'] as const
export type Veil = (typeof VEILS)[number]

export type Sight = 'clear' | 'partial' | 'none'

/** Near is within five feet. */
export const RANGES = ['near', 'far'] as const
export type Range = (typeof RANGES)[number]

/** Darkness hides what stands in it, unless it is lit. Mist and smoke hinder anywhere on the line. */
export function sightBetween(own: Veil[], seen: Veil[], between: Veil[] = []): Sight {
  const isDark = (veil: Veil) => seen.includes(veil) && !seen.includes('light')
  const isThick = (veil: Veil) => [...own, ...between, ...seen].includes(veil)
  if (isDark('darkness') || isThick('smoke')) return 'none'
  return isDark('twilight') || isThick('mist') ? 'partial' : 'clear'
}

const PENALTIES: Record<Sight, Record<Range, number>> = {
  clear: { near: 0, far: 0 },
  partial: { near: 0, far: 1 },
  none: { near: 1, far: 3 },
}

export const sightPenalty = (sight: Sight, range: Range): number => PENALTIES[sight][range]

/** What the blind must roll to move. */
export const GROPING_NEED = 4

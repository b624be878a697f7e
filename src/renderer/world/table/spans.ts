import type { Span } from '@rules/travel/tables'

export const spanText = ({ from, to }: Span): string => (from === to ? `${from}` : `${from}–${to}`)

/** Moves one end, and takes the other along if it would be passed. */
export const withEnd = ({ from, to }: Span, end: keyof Span, value: number): Span =>
  end === 'from'
    ? { from: value, to: Math.max(to, value) }
    : { from: Math.min(from, value), to: value }

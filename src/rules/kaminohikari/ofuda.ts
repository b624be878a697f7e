import type { Part } from './character'

type Ofuda = Part<'ofuda'>

/** The minutes until a lasting ofuda has no energy; `Infinity` where the clock takes none. */
export const untilDrained = ({ lasting, count, drain, drained = 0 }: Ofuda): number =>
  lasting && drain && count > 0 ? Math.max(1, count * drain - drained) : Infinity

export function afterDraining(ofuda: Ofuda, minutes: number): Ofuda {
  const { count, drain, drained = 0 } = ofuda
  if (!drain || untilDrained(ofuda) === Infinity) return ofuda
  const left = Math.max(0, count - Math.floor((drained + minutes) / drain))
  return { ...ofuda, count: left, drained: left > 0 ? (drained + minutes) % drain : 0 }
}

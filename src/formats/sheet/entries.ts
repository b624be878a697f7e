import type { LineKind } from '@wording/story/sheet-lines'

/** One score, skill or thing that a line gave, as the audit checks it against that line. */
export interface Entry {
  kind: LineKind
  name: string
  /** The words that it keeps beside its name. */
  words?: string | undefined
  /** The line's numbers that it holds. What is there by default is not among them. */
  figures: number[]
  /** The sides of the dice that it holds. */
  dice?: number[] | undefined
  /** The most that its first figure is likely to be in this game. */
  most?: number | undefined
  /** A sheet gives an entry with this key only once. */
  key?: string | undefined
}

/** A line of these is a name and then, in any words, what it does. */
export const DESCRIBED: LineKind[] = ['perk', 'effect', 'feature', 'spell', 'technique', 'ritual']

/** Every number in a part of a sheet, however deep. */
export function figuresOf(part: unknown): number[] {
  if (typeof part === 'number') return [Math.abs(part)]
  return part && typeof part === 'object' ? Object.values(part).flatMap(figuresOf) : []
}

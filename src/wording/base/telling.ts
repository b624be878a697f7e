import type { Change } from '@api/base/entries'
import type { Roll } from '@rules/dice/roll'
import type { Translator } from './translator'

// A name may be singular or plural and of any gender, so in an entry it stands before a colon.

export const sentence = (text: string): string =>
  !text || /[.!?…]$/.test(text) ? text : `${text}.`

export const describeChange = (
  translator: Translator,
  { before, after }: Change<number | null>,
): string =>
  [before, after].map((value) => (value === null ? '?' : translator.number(value))).join(' → ')

/** `2d6 = (3 + 5) = 8`, without the parts that say nothing new. */
export const describeRoll = (translator: Translator, { notation, working, total }: Roll): string =>
  [...new Set([translator.dice(notation), working, translator.number(total)])].join(' = ')

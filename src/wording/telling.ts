import type { Change, Entry, EntryKind } from '@api/chronicle-entries'
import type { Roll } from '@rules/dice/roll'
import type { Voice } from './voice'

/** Sentences, of which the empty ones are left out. */
export type Sentences = (string | false | null)[]
export type Tellers<Kinds extends EntryKind> = {
  [Kind in Kinds]: (entry: Entry<Kind>) => Sentences
}

export const sentence = (text: string): string =>
  !text || /[.!?…]$/.test(text) ? text : `${text}.`

export const describeChange = (voice: Voice, { before, after }: Change<number | null>): string =>
  [before, after].map((value) => (value === null ? '?' : voice.number(value))).join(' → ')

/** `2d6 = (3 + 5) = 8`, without the parts that say nothing new. */
export const describeRoll = (voice: Voice, { notation, working, total }: Roll): string =>
  [...new Set([voice.dice(notation), working, voice.number(total)])].join(' = ')

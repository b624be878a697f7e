import { WEIGHTS, type Mention } from '@main/engine/intent'
import { shortNameOf } from '@wording/base/short-name'
import { word, type Hero } from './clauses'
import { sureness } from './weighing'
import { Text } from './words'

const TAKES = word(
  'беру|берет|возьму|(?:забира|занима|одалжива|принима)(?:ю|ет)|заберу|takes?|borrows?',
)
const FROM = /(?<!\p{L})(?:у|от|from) (?:\p{L}+ )?$/u

/** The thing's own stretch of its clause: in «беру у Талена факел и пью зелье» only the torch is taken. */
function stretchOf({ clause, text }: Mention): string {
  return clause.split(/ (?:и|and) /).find((part) => part.includes(text)) ?? clause
}

export function isTaken(mention: Mention): boolean {
  const stretch = stretchOf(mention)
  return TAKES.test(stretch) && word('у(?! себя)|от|from(?! my)').test(stretch)
}

export const isTakenFrom = (mention: Mention, { name }: Hero): boolean =>
  isTaken(mention) &&
  new Text(stretchOf(mention)).allNaming(shortNameOf(name)).some(({ before }) => FROM.test(before))

/** It is always asked about: the owner may not agree, or may have handed it over in their own post. */
export const weightOfTaking = (mention: Mention): number =>
  Math.min(sureness(mention), WEIGHTS.doubt)

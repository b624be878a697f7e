import type { Phrase } from '@wording/base/phrase'
import { simplify } from '../text/words'

/** A shorter word is one letter away from too many others. */
const SHORTEST = 7

/** One letter is changed, added or left out. */
function isOneSlipFrom(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false
  let at = 0
  while (at < word.length && typed[at] === word[at]) at++
  const tailOf = (own: string, other: string) => own.slice(at + Number(own.length >= other.length))
  return tailOf(typed, word) === tailOf(word, typed)
}

/** Makes a function that tells which key a misspelt word stands for, as `ловкасть` does. */
export function misspelt<Key extends string>(
  keys: readonly Key[],
  wordOf: (key: Key) => Phrase,
): (text: string) => Key | undefined {
  const words = keys
    .flatMap((key) =>
      [wordOf(key)[0], wordOf(key)[1]].map((word) => ({ key, word: simplify(word) })),
    )
    .filter(({ word }) => word.length >= SHORTEST)
  return (text) => {
    const typed = simplify(text)
    return words.find(({ word }) => isOneSlipFrom(typed, word))?.key
  }
}

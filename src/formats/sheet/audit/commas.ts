import { fold } from '@wording/base/fold'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Entry } from '../entries'
import { GOODS } from '../known-names'
import { splitList, type Line } from '../lines'
import type { Doubt } from '../meanings'
import type { Vocabulary } from '../rules'
import { FOOD } from '../things'

const CARRIED: LineKind[] = ['item', 'weapon', 'armour', 'ofuda', 'artifact']

/** A comma may part two things, or a thing and its description. Only a known word tells which. */
export function doubtsOfCommas(
  { text, bullet }: Line,
  entries: Entry[],
  { isThing }: Vocabulary,
): Doubt[] {
  const [first = '', ...pieces] = splitList(text.replace(/[.;]$/, ''))
  // Past a dash, all is description.
  if (/^[^(]*(?:\([^()]*\))? [-–—] \p{L}/u.test(first) || text.includes(' / ')) return []
  const isAttached = ({ kind, name, words = '' }: Entry) =>
    CARRIED.includes(kind)
      ? pieces.some(
          (piece) => !/\d|^(?:надет|носит|ношу|worn)/.test(piece) && words.includes(piece),
        )
      : words !== '' && text.includes(`${name}, ${words}`)
  // In a longer list with no bullet, each piece is a thing.
  const isParted = ({ kind, name, figures }: Entry) =>
    kind === 'item' &&
    (bullet !== '' ||
      (pieces.length === 1 && (name.includes(' ') || /^\p{Lu}[^:]*$/u.test(first)))) &&
    /^\p{Ll}/u.test(name) &&
    figures.length === 0 &&
    !isThing(name) &&
    ![GOODS, FOOD].some((known) => known.test(fold(name)))
  return entries.flatMap((entry, at): Doubt | [] => {
    const params = { name: entry.name }
    if (isAttached(entry)) return { code: 'wordsAttached', params }
    return at > 0 && isParted(entry) ? { code: 'entryMeasure', params } : []
  })
}

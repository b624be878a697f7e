import { stemOf } from '@main/store/search-index'
import { fold } from '@wording/base/fold'

const SHORTEST_WORD = 3
const FILLERS = new Set(['the', 'and', 'for', 'with', 'для', 'или'])
const ADJECTIVE = /(ый|ий|ой|ая|яя|ое|ее|ые|ие)$/

const wordsOf = (name: string): string[] =>
  (fold(name).match(/\p{L}+/gu) ?? []).filter(
    (word) => word.length >= SHORTEST_WORD && !FILLERS.has(word),
  )

/** The stemmer leaves «клинок» apart from «клинки», and "knife" from "knives". */
const rootOf = (word: string): string =>
  stemOf(word.replace(/(ves|ff|fe)$/, 'f')).replace(/(?<=..)[ое](?=[кц]$)|ь$/, '')

/** 1 for two forms of a word, and less for a compound: a longbow is a bow. */
function kinship(a: string, b: string): number {
  const [short = '', long = ''] = [rootOf(a), rootOf(b)].sort((x, y) => x.length - y.length)
  // The stemmer may take the end of a word for an ending: «катана» is «ката», «катаной» «катан».
  if (long.startsWith(short) && long.length - short.length <= (short.length > 3 ? 1 : 0)) return 1
  return /^[a-z]/.test(long) && (long.endsWith(short) || long.startsWith(`${short}s`)) ? 0.5 : 0
}

/** What the thing is: «топор» in «Боевой топор предков», "axe" in "Battle axe of the elders". */
export function headOf(name: string): string | undefined {
  const words = wordsOf(name.split(/ of |[,(]/i, 1).join())
  if (!words.some((word) => /[а-я]/.test(word))) return words.at(-1)
  return words.find((word) => !ADJECTIVE.test(word)) ?? words.at(-1)
}

function likeness(name: string, other: string): number {
  const [own, theirs, head] = [wordsOf(name), wordsOf(other), headOf(name)]
  const best = (word: string, among: string[]) =>
    Math.max(0, ...among.map((each) => kinship(word, each)))
  const shared = theirs.map((word) => best(word, own))
  const byHead = head ? best(head, theirs) : 0
  // One shared adjective is not enough: a battle axe has nothing to do with battle magic.
  if (byHead === 0 && shared.includes(0)) return 0
  return 2 * byHead + shared.reduce((total, each) => total + each, 0)
}

/**
 * The candidate that is named after a thing, in any form of the word: «Катана» finds «Владение
 * катаной», and "Longbow" finds "Bows". Of equally good ones it is the first.
 */
export function namesakeOf<Candidate extends { name: string }>(
  name: string,
  candidates: readonly Candidate[],
): Candidate | undefined {
  return candidates
    .map((candidate) => ({ candidate, score: likeness(name, candidate.name) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0]?.candidate
}

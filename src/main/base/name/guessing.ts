import type { Gender, NameForms, NameKind } from '@api/base/name'
import { declined } from './declension'

const TITLES: Record<Gender, RegExp> = {
  masculine:
    /^(sir|ser|lord|brother|father|master|captain|prince|сэр|сир|лорд|брат|отец|мастер|капитан|князь|граф|барон|господин|дон)$/i,
  feminine:
    /^(dame|lady|sister|mother|mistress|princess|дама|леди|сестра|мать|матушка|княжна|княгиня|графиня|госпожа|донья)$/i,
}

const EPITHET = /^(the|old|young|little|big|red|black|white|grey)$|..(ый|ой|ая|яя|[кгхжчшщ]ий)$/i
const ONE_RUSSIAN_WORD = /^[а-яё]{2,}$/i
const ENDS_IN_A = /[^аоуэ][ая]$/i
const ENDS_IN_CONSONANT = /[бвгджзйклмнпрстфхцчшщ]$/i
const NEVER_CHANGES = /[еиоуэю]$/i
/** A vowel may drop out or change, as in «Павел» and «Пётр». */
const IRREGULAR = /(ок|ек|ец|ел|ё.{1,2}|ья)$/i
/** As many women as men have such names, and theirs do not decline. */
const OF_EITHER_GENDER = /(ин|ен|эн|ет|ит|ис|ид|ер|[аеэ]й[лн]|[аэ]й)$/i
const REGULAR_ENGLISH = /^[a-z]+([bdgklmprtw]|[^f]e)$/i

const titleGender = (word = '') =>
  (['masculine', 'feminine'] as const).find((gender) => TITLES[gender].test(word))

/** The first word that is no title. A name that opens with an epithet stays whole. */
export function shortNameOf(name: string): string {
  const words = name.split(/\s+/)
  const [first = ''] = titleGender(words[0]) ? words.slice(1) : words
  const word = first.replace(/,$/, '')
  return /^\p{Lu}[\p{L}'’-]+$/u.test(word) && !EPITHET.test(word) ? word : name
}

function genderOf(kind: NameKind, name: string, word: string): Gender | '' {
  const byTitle = kind === 'hero' && titleGender(name.split(/\s+/)[0])
  if (byTitle) return byTitle
  if (!ONE_RUSSIAN_WORD.test(word) || EPITHET.test(word)) return ''
  if (ENDS_IN_A.test(word)) return 'feminine'
  const isDoubtful = kind === 'hero' && OF_EITHER_GENDER.test(word)
  return ENDS_IN_CONSONANT.test(word) && !isDoubtful ? 'masculine' : ''
}

const UNKNOWN = { genitive: '', dative: '', accusative: '', plural: '' }

function casesOf(kind: NameKind, word: string, gender: Gender | '', isTrusted: boolean) {
  if (kind === 'foe' && REGULAR_ENGLISH.test(word)) return { ...UNKNOWN, plural: `${word}s` }
  if (!ONE_RUSSIAN_WORD.test(word)) return UNKNOWN
  if (kind === 'hero' && NEVER_CHANGES.test(word))
    return { ...UNKNOWN, genitive: word, dative: word, accusative: word }
  if (!gender || NEVER_CHANGES.test(word) || (IRREGULAR.test(word) && !isTrusted)) return UNKNOWN
  return declined(word, gender, kind !== 'place')
}

/**
 * The GM's corrections, and guesses for the rest. A wrong form reads worse than none, so a doubtful
 * one is guessed only once the GM has given the gender, and sees what comes of it.
 */
export function formsOf(kind: NameKind, name: string, corrected: Partial<NameForms>): NameForms {
  const short = corrected.short ?? (kind === 'hero' ? shortNameOf(name) : name)
  const gender = corrected.gender ?? genderOf(kind, name, short)
  return { short, gender, ...casesOf(kind, short, gender, 'gender' in corrected), ...corrected }
}

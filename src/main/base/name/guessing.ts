import type { Gender, NameForms, NameKind } from '@api/base/name'
import { EPITHET, shortNameOf, titleGender } from '@wording/base/short-name'
import { declined } from './declension'

const ONE_RUSSIAN_WORD = /^[а-яё]{2,}$/i
const ENDS_IN_A = /[^аоуэ][ая]$/i
const ENDS_IN_CONSONANT = /[бвгджзйклмнпрстфхцчшщ]$/i
const NEVER_CHANGES = /[еиоуэю]$/i
/** A vowel may drop out or change, as in «Павел» and «Пётр». */
const IRREGULAR = /(ок|ек|ец|ел|ё.{1,2}|ья)$/i
/** As many women as men have such names, and theirs do not decline. */
const OF_EITHER_GENDER = /(ин|ен|эн|ет|ит|ис|ид|ер|[аеэ]й[лн]|[аэ]й)$/i
const REGULAR_ENGLISH = /^[a-z]+([bdgklmprtw]|[^f]e)$/i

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

/** In the order in which forms are listed. The plural agrees alike in every gender. */
export const GENDERS = ['m', 'f', 'n', 'pl'] as const
export type Gender = (typeof GENDERS)[number]

const RUSSIAN_MARKS = { m: 'м', f: 'ж', n: 'с', pl: 'мн' } as const

export function readGender(mark: string): Gender | undefined {
  const letters = mark.trim().toLowerCase()
  return GENDERS.find((gender) => letters === gender || letters === RUSSIAN_MARKS[gender])
}

export const formFor = (forms: string[], gender: Gender = 'm'): string =>
  forms[GENDERS.indexOf(gender)] ?? forms[0] ?? ''

const RUSSIAN_PLURALS = new Intl.PluralRules('ru')

/** Two forms are counted as in English, and three as in Russian. */
export function formForCount(forms: string[], count = 1): string {
  if (forms.length < 3) return forms[count === 1 ? 0 : 1] ?? ''
  return forms[['one', 'few', 'many'].indexOf(RUSSIAN_PLURALS.select(count))] ?? ''
}

export const capitalised = (text: string): string =>
  text.replace(/^[\s«"“]*\p{Ll}/u, (start) => start.toUpperCase())

const VOWEL_SOUND = /^(?!uni|us[eu]|eu|ewe|one\b)([aeiou]|hour|hono|honest|heir)/i

/** Puts rolled words after others, with the capital or the article that they call for. */
export function continued(before: string, words: string): string {
  const end = before.slice(-3)
  if (/[.!?] $/.test(end)) return before + capitalised(words)
  const needsAn = /(^|[^\p{L}])a $/iu.test(end) && VOWEL_SOUND.test(words)
  return needsAn ? `${before.slice(0, -1)}n ${words}` : before + words
}

const numberOf = (digits: string | undefined) => (digits ? Number(digits) : undefined)

export const firstNumber = (text: string): number | undefined => numberOf(/\d+/.exec(text)?.[0])

export const lastNumber = (text: string): number | undefined => numberOf(text.match(/\d+/g)?.at(-1))

/** The number that counts whatever comes next: "3 " or "3 hungry ", but not "3 coins and ". */
export const pendingNumber = (text: string): number | undefined =>
  numberOf(/(\d+)(?: \p{L}+)? $/u.exec(text.slice(-60))?.[1])

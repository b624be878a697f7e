import type { NameForms } from '@api/base/name'

export type Countable = Pick<NameForms, 'short' | 'genitive' | 'plural'>

const RUSSIAN = /[а-яё]/i
const RUSSIAN_PLURALS = new Intl.PluralRules('ru')

/** The form that stands after a number, in the word's own language; empty if it is not known. */
export function formAfter(count: number, { short, genitive, plural }: Countable): string {
  if (!RUSSIAN.test(short)) return count === 1 ? short : plural
  const category = RUSSIAN_PLURALS.select(count)
  if (category === 'one') return short
  // After two to four, an adjective and its noun take different cases.
  return category === 'few' ? (short.includes(' ') ? '' : genitive) : plural
}

/** A plural that gives its singular away, as «культистов» and «дретчей» do. */
function guessedFrom(plural: string): Countable | undefined {
  const short = /^(.{3,}[^кцьй])ов$/.exec(plural)?.[1] ?? /^(.{3,}[чж])ей$/.exec(plural)?.[1]
  return short ? { short, plural, genitive: `${short}а` } : undefined
}

/** Only a count that opens a phrase is in the nominative. */
const COUNT = /(?<=^|[,:;] | и | and )(\d+) (\p{L}+)(?![\p{L}-])/gu

/** A table's row is written once for any roll, so «1к3 дретчей» may have given «2 дретчей». */
export const agreed = (title: string, known: () => Countable[]): string =>
  title.replace(COUNT, (whole, count: string, word: string) => {
    const isIt = ({ short, genitive, plural }: Countable) =>
      [short, genitive, plural].some((form) => form.toLowerCase() === word.toLowerCase())
    const forms = known().find(isIt) ?? guessedFrom(word)
    const form = forms && formAfter(Number(count), forms)
    return form ? `${count} ${word.charAt(0)}${form.slice(1)}` : whole
  })

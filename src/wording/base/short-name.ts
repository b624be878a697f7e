import type { Gender } from '@api/base/name'

const TITLES: Record<Gender, RegExp> = {
  masculine:
    /^(sir|ser|lord|brother|father|master|captain|prince|сэр|сир|лорд|брат|отец|мастер|капитан|князь|граф|барон|господин|дон)$/i,
  feminine:
    /^(dame|lady|sister|mother|mistress|princess|дама|леди|сестра|мать|матушка|княжна|княгиня|графиня|госпожа|донья)$/i,
}

export const EPITHET =
  /^(the|old|young|little|big|red|black|white|grey)$|..(ый|ой|ая|яя|[кгхжчшщ]ий)$/i

export const titleGender = (word = '') =>
  (['masculine', 'feminine'] as const).find((gender) => TITLES[gender].test(word))

/** The first word that is no title. A name that opens with an epithet stays whole. */
export function shortNameOf(name: string): string {
  const words = name.split(/\s+/)
  const [first = ''] = titleGender(words[0]) ? words.slice(1) : words
  const word = first.replace(/,$/, '')
  return /^\p{Lu}[\p{L}'’-]+$/u.test(word) && !EPITHET.test(word) ? word : name
}

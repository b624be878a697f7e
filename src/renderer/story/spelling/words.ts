import { fold } from '@wording/base/fold'

export interface FoundWord {
  word: string
  index: number
}

/** Addresses, forum tags and anything with a digit are matched first, and so passed over. */
const TOKEN =
  /\w+:\/\/\S+|\[\/?[a-z]+[^\]\n]{0,200}\]|(?<word>[\p{L}\p{N}\p{M}]+(?:['’-][\p{L}\p{N}\p{M}]+)*)/gu
const CHECKED = /^[\p{Script=Cyrillic}\p{Script=Latin}\p{M}'’-]{2,60}$/u

/** The words of a text that are worth checking. One in capitals is taken for an abbreviation. */
export const wordsIn = (text: string): FoundWord[] =>
  [...text.matchAll(TOKEN)].flatMap(({ groups, index }) => {
    const word = groups?.word ?? ''
    return CHECKED.test(word) && word !== word.toUpperCase() ? { word, index } : []
  })

/** As a dictionary has it: with no stress mark, and a plain apostrophe. */
export const plainly = (word: string): string =>
  word.normalize().replaceAll('\u0301', '').replaceAll('’', "'")

const ENDINGS = [
  ...'а я у ю е и ы о ь й ом ем ой ей ою ею ью ов ев ам ям ах ях ами ями'.split(' '),
  ...'ий ый ая яя ое ее ые ие ого его ому ему ую юю ым им ых их ыми ими'.split(' '),
  ...["'s", 's', 'es', ''],
].map(fold)

/** What a word might be without its ending. */
function basesOf(word: string): string[] {
  const folded = fold(plainly(word))
  return ENDINGS.filter(
    (ending) => folded.endsWith(ending) && folded.length - ending.length >= 2,
  ).map((ending) => folded.slice(0, folded.length - ending.length))
}

/** Says whether a word is one of these names in any case or number: «Дрезене», «Лиссой», «Оска». */
export function formsOf(names: string[]): (word: string) => boolean {
  const words = wordsIn(names.join('\n').toLowerCase())
  const bases = new Set(
    [...new Set(words.flatMap(({ word }) => [word, ...word.split('-')]))]
      .flatMap(basesOf)
      // A vowel may drop out: «Дубец», «Дубца».
      .flatMap((base) => [base, base.replace(/(?<=..)[ое](?=[кцл]$)/, '')]),
  )
  return (word) => basesOf(word).some((base) => bases.has(base))
}

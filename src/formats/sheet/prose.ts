import { fold } from '@wording/base/fold'

const oneOf = (words: string) => new Set(words.split(' '))

/** Words that a sentence has, and the name of a skill or a thing does not. */
const OF_SENTENCES = oneOf(
  'я ты он она оно мы вы они мне меня ему ей нам вам им него нее это этот эта что чтобы когда если где куда который которая которые пока еще уже только очень тоже но а бы же ли не нет есть был была было были будет может могу можно нужно надо дает даст стоит весит носит любит наносит лечит хочу лет потом позже завтра вроде спасибо ' +
    'i he she it we they you me him them is are was were has have had does did can will would when if that which who but not never very also gives deals adds lasts costs',
)
/** How a life is told, in the past tense. */
const TOLD =
  /^(?:(?:служ|ж|уб|получ|куп|вступ|прож|обуч)ил|(?:работ|потер|воев|ст|вз|уби|сбеж|поп)[ая]л|(?:пров|прош|наш|уш|приш)(?:ел|л))[аи]?$|^\p{L}{3,}ed (?:under|in|at|for|by|with|as|to) /u
const LINKS = oneOf(
  'в во на с со к до от по за из у о об при для около через и или at in on to for of by with from about since and or than',
)
const VERB = /^\p{L}{2,}(?:[аяуе]ет|[аяуе]ют|[еиюя]тся|лся|лась|лись)$/u
/** What a spell or a thing has a number for, as in `Дальность: 30`. */
const PROPERTY =
  /^(?:описание|эффект|урон|дальность|дистанция|радиус|область|длительность|время|стоимость|цена|затраты|кс|сложность|спасбросок|перезарядка|откат|заряды|бонус|штраф|цель|требован\p{L}+|прочность|масса|вес|уровень|возраст|рост|age|height|итого|всего|потрачено|осталось|остаток|description|effect|damage|range|radius|area|duration|cost|price|dc|save|cooldown|charges|bonus|penalty|target|durability|mass|weight|level|total|spent|left)(?!\p{L})(?! \p{L}+ \p{L})/u

/** `Бис – может повторить` */
export const TITLED = /^[«"]?\p{Lu}[\p{L}-]*(?: [\p{L}-]+){0,3}[»"]?(?: \([^()]*\))? [-–—] \S/u

const MOST_WORDS = 6

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}'’-]+/gu) ?? []

export const isProperty = (text: string): boolean => PROPERTY.test(fold(text.slice(0, 60)))

/** Whether the words could be what something is called, rather than a piece of a sentence. */
export function isName(text: string, mostWords = MOST_WORDS): boolean {
  if (text.length > 100 || /[!?…]|\p{L}{5}\. \p{Lu}/u.test(text)) return false
  // What stands in quotes or brackets may be anything, `Они` within a name is an ogre,
  // and `Ли` is a surname.
  const words = wordsOf(text.replace(/«[^»]*»|"[^"]*"|\([^)]*\)|(?<=\p{L}) Они|Ли(?!\p{L})/gu, ''))
  const [first = '', last = ''] = [words[0], words.at(-1)]
  return (
    /\p{L}/u.test(text) &&
    words.length <= mostWords &&
    !TOLD.test(first) &&
    !TOLD.test(fold(text)) &&
    !LINKS.has(first) &&
    !LINKS.has(last) &&
    !words.some((word) => OF_SENTENCES.has(word) || VERB.test(word))
  )
}

/** It ends as a sentence does; `3 шт.` and `5 ур.` do not. */
export const endsSentence = (text: string): boolean =>
  /[.!?…]$/.test(text) &&
  !/(?<!\p{L})(?:шт|ур|зм|см|мм|м|кг|фт|ft|lbs?|pcs|gp)\.$/iu.test(text.slice(-6))

/** Three words or more, not counting those that only link them. */
export const isWordy = (text: string): boolean =>
  wordsOf(text).filter((word) => !LINKS.has(word)).length > 2

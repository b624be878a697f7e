import { fold } from '@wording/base/fold'
import { COINS } from '@wording/story/sheet-lines'
import { keysOf, readWhole } from '../text/words'
import { SEPARATOR } from './figures'
import { splitList, trimmed } from './lines'

/** So many coins of one kind. */
export interface Sum {
  name: string
  count: number
  details: []
}

const COIN_WORDS: Record<keyof typeof COINS, string> = {
  gold: 'зм|з|зол|золот(?:о|а|ом|ых|ой|ые|ая|ыми)|голд[аы]?|gp|g|gold',
  silver: 'см|сер|серебр(?:о|а|ян(?:ых|ый|ые|ая))|sp|silver',
  copper: 'мм|мед[ьи]|медн(?:ых|ый|ые|ая)|медяк(?:а|ов|и)?|cp|copper',
  platinum: 'пм|платин(?:а|ы|овых|овые)|pp|platinum',
  ryo: 'ре|ryo|ryō',
  koku: 'коку|koku',
  bu: 'бу|bu',
  mon: 'мон(?:а|ов)?|mon',
  zeni: 'дз[эе]ни|зени|zeni',
  coins: 'монет[аы]?|деньги|денег|coins?|money',
}
const COIN_PATTERNS = keysOf(COIN_WORDS).map(
  (coin) =>
    [coin, new RegExp(`^(?:${COIN_WORDS[coin]})(?: (?:монет[аы]?|coins?|pieces?))?$`)] as const,
)
/** As many as one stack holds. */
const MOST_COINS = 1_000_000
/** `2к` and `1,5 тыс.`, but not the dice `2к6`. */
const THOUSANDS = String.raw`(\d{1,4}(?:[.,]\d{1,3})?)(?:[кk]| ?тыс(?:яч[аи]?)?)(?![\p{L}\d])`
export const AMOUNT = new RegExp(
  String.raw`${THOUSANDS}|\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d{1,9}`,
  'iu',
)

export const countOf = ([whole, thousands]: RegExpExecArray): number | undefined =>
  thousands ? Math.round(Number(thousands.replace(',', '.')) * 1000) : readWhole(whole)

function readSum(text: string, isMoney: boolean, language: 0 | 1): Sum | undefined {
  const amount = text.length < 60 ? AMOUNT.exec(text) : null
  if (!amount) return undefined
  const sides = [text.slice(amount.index + amount[0].length), text.slice(0, amount.index)]
    .map((side) =>
      trimmed(fold(side), SEPARATOR)
        .replaceAll('.', '')
        .replace(/ [×xх]$/, ''),
    )
    .filter(Boolean)
  const coins = sides.map((side) => COIN_PATTERNS.find(([, words]) => words.test(side))?.[0])
  const coin = coins.includes(undefined) ? undefined : (coins[0] ?? (isMoney ? 'coins' : undefined))
  const count = countOf(amount) ?? Infinity
  return coin && count <= MOST_COINS
    ? { name: COINS[coin][language], count, details: [] }
    : undefined
}

/** `340 зм`, `Золото — 1 200`, `12 зм 5 см`. Under a label that `isMoney`, a bare number will do. */
export function readMoney(
  text: string,
  isMoney = false,
  language = languageOf(text),
): Sum[] | undefined {
  if (/^(?:(?:денег )?нет(?: денег)?|no money|none)\.?$/i.test(text))
    return isMoney || /ден|money/i.test(text) ? [] : undefined
  const whole = readSum(text, isMoney, language)
  if (whole) return [whole]
  const sums = splitList(
    text.replace(
      /^(?:(?:из )?денег|деньги|осталось|в кошел(?:е|ьке)|кошел(?:ь|[её]к) с|money) (?=\d)/i,
      '',
    ),
  )
    .flatMap((piece) => piece.split(/(?<=\p{L}\.?) (?:и |and )?(?=\d)/u))
    .map((piece) => readSum(piece, isMoney, language))
  return sums.length > 0 && sums.every((each) => each !== undefined) ? sums : undefined
}

const OWED =
  /^(?:долг[иа]?|долж(?:ен|на|ны|ок)|задолжала?|в долг|debts?|owe[sd]?)(?!\p{L})|(?<!\p{L})(?:долга|в долг|owed|in debt)\.?$/iu
const FIGURE_AND_WORD = /\d[\d.,]*(?:[кk]| ?тыс\p{L}*\.?)? ?\p{L}+/giu

/** `Долг 50 зм`, `должен кузнецу 12 рё`. Under a label that `isMoney`, a bare number will do. */
export const isDebt = (text: string, isMoney: boolean): boolean =>
  text.length < 200 &&
  OWED.test(text) &&
  (isMoney || /^долж.* \d+\.?$/i.test(text)
    ? /\d/.test(text)
    : (text.match(FIGURE_AND_WORD) ?? []).some((sum) => readMoney(sum)))

/** As an index into a phrase. */
export const languageOf = (text: string): 0 | 1 => (/[а-я]/i.test(text) ? 1 : 0)

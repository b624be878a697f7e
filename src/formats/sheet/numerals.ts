import { fold } from '@wording/base/fold'

const NUMBERS = new Map(
  Object.entries({
    2: 'два две two',
    3: 'три three',
    4: 'четыре four',
    5: 'пять five',
    6: 'шесть six',
    7: 'семь seven',
    8: 'восемь eight',
    9: 'девять nine',
    10: 'десять десяток ten',
    12: 'двенадцать дюжина twelve',
    15: 'пятнадцать fifteen',
    20: 'двадцать twenty',
    30: 'тридцать thirty',
    40: 'сорок forty',
    50: 'пятьдесят полсотни fifty',
    100: 'сто сотня',
    200: 'двести',
    300: 'триста',
  }).flatMap(([number, words]) => words.split(' ').map((word) => [word, Number(number)] as const)),
)

/** `два` is 2. */
export const numberSpelt = (word: string): number | undefined => NUMBERS.get(fold(word))

const ORDINALS = [
  'перв|first',
  'втор|second',
  'треть?|third',
  'четверт|fourth',
  'пят|fifth',
  'шест|sixth',
  'седьм|seventh',
  'восьм|eighth',
  'девят|ninth',
  'десят|tenth',
].map((stems) => new RegExp(`^(?:${stems})(?:[ыои]й|[ое]го|[ое]м)?$`))

/** `третьего` is 3. */
export function ordinalSpelt(word: string): number | undefined {
  const at = ORDINALS.findIndex((ordinal) => ordinal.test(fold(word)))
  return at < 0 ? undefined : at + 1
}

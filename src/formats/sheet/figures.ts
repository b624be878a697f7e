import { DASH, readWhole } from '../text/words'
import { splitList, trimmed } from './lines'
import { isName, isProperty } from './prose'

const SIGNED = new RegExp(
  `^(?:((?:\\+|${DASH}) ?\\d{1,4}) (?:к |ко |to )?(.+)|(.+) ((?:\\+|${DASH})\\d{1,4}))$`,
)

/** `+2 Сил` or `Strength +2`, as a number and the name that it goes with. */
export function readSigned(text: string): { name: string; value: number } | undefined {
  const [, before, nameAfter, nameBefore, after] = SIGNED.exec(text.trim()) ?? []
  const value = readWhole((before ?? after ?? '').replace(' ', ''))
  return value === undefined ? undefined : { name: nameAfter ?? nameBefore ?? '', value }
}

export const LEVEL_WORD = String.raw`(?:ур(?:ов\p{L}{0,4})?|лвл|ранг\p{L}?|lvl|level|lv|rank)(?!\p{L})\.?`
export const ORDINAL = String.raw`(?:-?(?:й|го|ый|ого|st|nd|rd|th))?`

const LEVELLED = new RegExp(
  String.raw`^(.{1,300}?) ?\( ?(?:(\d{1,5})${ORDINAL} ?${LEVEL_WORD}|${LEVEL_WORD} ?(\d{1,5})) ?\)[.:]?(.*)$`,
  'iu',
)

export interface Ranked {
  name: string
  level: number
  /** What follows the level. */
  rest: string
}

/** `Огонь (5 ур.)`, and what follows it. */
export function readLevelled(text: string): Ranked | undefined {
  const [, name, first, second, rest = ''] = LEVELLED.exec(text) ?? []
  return name ? { name, level: Number(first ?? second), rest: rest.trim() } : undefined
}

/** `●●○○○` is 2. */
export const withoutPips = (text: string): string =>
  text.replace(/[●•★■◆]{2,20}[○◦☆□◇]{0,20}|[●•★■◆](?:[○◦☆□◇]{1,20}|$)|(?<=\p{L}:? )●/gu, (pips) =>
    String(pips.replace(/[○◦☆□◇]/g, '').length),
  )

export const SEPARATOR = new RegExp(String.raw`[\s:=.,;…_|→]|${DASH}`)
const BEFORE_LEVEL = new RegExp(
  String.raw`(?:[([] ?)?(?:(?<!\p{L})${LEVEL_WORD}:? ?)?(?:[([] ?)?\+?$`,
  'iu',
)
const LEVEL = new RegExp(
  String.raw`^(\d{1,3})(?:/\d{1,3})?${ORDINAL}(?: ?${LEVEL_WORD})?(?: ?[)\]]|(?=$|[.,;:](?!\d)| ?[([]| ${DASH}| \|| [×xх] ?\d| (?:широкий|узкий|broad|narrow)$))`,
  'iu',
)
const BRACKETED = new RegExp(String.raw`${LEVEL_WORD} ?\)$`, 'iu')
const LEVEL_FIRST = new RegExp(
  String.raw`^[([]?\+?(\d{1,3})(?: ?${LEVEL_WORD})?[)\]]?(?::| ${DASH}| \|)? (?=\p{Lu})`,
  'u',
)

/** Brackets around the whole of it are dropped too. */
export const bareRest = (rest: string): string =>
  trimmed(rest.replace(/^[.,;:]/, ''), new RegExp(`[\\s|]|${DASH}`)).replace(
    /^[([]([^()[\]]*)[)\]]\.?$/,
    '$1',
  )

/** A name and its number in any punctuation: `Лук 11`, `Лук — 11 ур.`, `Лук (11): метко`, `11 Лук`. */
export function readRanked(given: string): Ranked | undefined {
  const text = withoutPips(given)
  const first = LEVEL_FIRST.exec(text)
  if (first) {
    const name = text.slice(first[0].length)
    return isName(name) && !/\d/.test(name)
      ? { name, level: Number(first[1]), rest: '' }
      : undefined
  }
  const at = text.slice(0, 120).search(/\d/)
  const [figure, level] = (at > 0 && LEVEL.exec(text.slice(at))) || []
  // The number of `Земля х д10` is a die's.
  if (!figure || /(?<!\p{L})[dдк]$/iu.test(text.slice(0, at))) return undefined
  let [name, rest] = [
    trimmed(text.slice(0, at).replace(BEFORE_LEVEL, '').replace(/ \/ $/, ''), SEPARATOR),
    text.slice(at + figure.length),
  ]
  // `Атлетика (широкий, 2)` and `Атлетика (2, широкий)`
  if (/\([^)]*$/.test(name)) name += ')'
  else if (/^[^(]*\)/.test(rest)) rest = rest.replace(')', '')
  // In `Жар – сопротивление огню 5` the number is a part of the description.
  const isDescribed = /(?: [-–—] \p{Ll}|(?::| [-–—]) \S+ \S)/u.test(name)
  const isOneName = splitList(name).length === 1 && !isDescribed
  // `Рационы х5` is a count.
  if (/(?: [xх*]|×)$/i.test(name)) return undefined
  // `Гора не движется (3 ур.)` is a sentence by its words alone.
  const isTitle = /^\p{Lu}\p{L}*(?: \p{L}+){0,3}(?: \(|$)/u.test(name) && BRACKETED.test(figure)
  return isOneName && (isName(name) || isTitle) && !isProperty(name)
    ? { name, level: Number(level), rest: bareRest(rest) }
    : undefined
}

/** `рыбалка и лодки по 2` */
function withLevelEach(piece: string): string[] {
  const [, first, second, level] = /^(\D{1,60}) и (\D{1,60}) по (\d{1,3})$/.exec(piece) ?? []
  return level ? [`${first} ${level}`, `${second} ${level}`] : [piece]
}

/** One, or a list of them. What stands in a list and has no number is `unranked`. */
export function readRankedList(text: string): { ranked: Ranked[]; unranked: string[] } {
  const whole = readRanked(text)
  for (const pieces of [
    splitList(text).flatMap(withLevelEach),
    text.split(/(?<=\d[.)]?) (?:\/ |и |and )?(?=\p{L}{3})/u),
  ]) {
    // In `Мутаген 5, +3 Силы на бой` the second number is a bonus.
    const read = pieces.map((piece) =>
      piece.startsWith('+') && !text.startsWith('+') ? undefined : readRanked(piece),
    )
    const ranked = read.filter((each) => each !== undefined)
    const unranked = pieces.filter((_, index) => !read[index])
    const isDescribed = ranked[0]?.rest && unranked.length > 0
    if (ranked.length > 1 && ranked.length >= unranked.length && !isDescribed)
      return { ranked, unranked }
  }
  return { ranked: whole ? [whole] : [], unranked: [] }
}

import { DASH } from '../text/words'
import { SEPARATOR } from './figures'
import { onlyDescribes } from './known-names'
import { splitList, trimmed } from './lines'
import { readMoney } from './money'
import { numberSpelt } from './numerals'
import { isName, isProperty } from './prose'

/** Something that is carried, in a player's words. */
export interface Thing {
  name: string
  count: number | undefined
  /** What stands in its brackets or after its dash, piece by piece. */
  details: string[]
}

const MOST_WORDS = 8
const UNIT = String.raw`(?:м|метр\p{L}*|фут\p{L}*|фт|кг|гр?|грамм\p{L}*|мл|од|очк(?:о|а|ов)|л|литр\p{L}*|лет|года?|раза?|дн\p{L}*|суток|час\p{L}*|раунд\p{L}*|ур\p{L}*|m|ft|feet|foot|kg|lbs?|days?|years?|hours?|rounds?)(?!\p{L})`
const PIECES = String.raw`(?:шт(?:у(?:к[аи]?|чк[аи]|чек))?|pcs?|порци\p{L}+|доз\p{L}?|doses?|portions?)\.?`
const MARKED = String.raw`[×xх*] ?(\d{1,6})|(\d{1,6}) ?(?:${PIECES}|[×xх])`
const MEASURE = new RegExp(String.raw`^\d{1,6} ?${UNIT}\.?$`, 'iu')
/** With nothing after them, these count the thing before: `Чай, 3 пачки`. */
const PACKS = String.raw`(?:пач(?:к[аи]|ек)|упаков(?:к[аи]|ок)|мот(?:ок|ка|ков)|связ(?:к[аи]|ок)|пуч(?:ок|ка|ков)|комплект(?:а|ов)?|бутыл(?:к[аи]|ок|[ьи]|ей)|фл(?:\.|акон(?:а|ов)?)?|склян(?:к[аи]|ок)|мешоч(?:ек|ка|ков)|горст(?:ь|и|ей)|(?:лист|рулон|отрез|тюк|набор|ящик|кувшин)(?:а|ов)?|(?:меш|кус|слит|св[её]рт|бочон)(?:ок|ка|ков)|пузыр(?:[её]к|ька|ьков)|(?:бан|баноч|короб)(?:к[аи]|[ое]к)|фляг[аи]?|палоч(?:к[аи]|ек)|пар[аы]?|rolls?|packs?|bottles?|vials?)`
const COUNT = new RegExp(String.raw`^(?:${MARKED}|(\d{1,6})(?:/\d{1,6}| ${PACKS})?)$`, 'iu')
const COUNT_LAST = new RegExp(
  String.raw`(?:(?: |(?=×))(?:${MARKED})|(?<=\p{L})[ -](\d{1,6})(?:/\d{1,6}| ${PACKS})?)$`,
  'iu',
)
const COUNT_FIRST = new RegExp(String.raw`^(?:${MARKED}|(\d{1,6})) (?!${UNIT})(?=[\p{L}«"])`, 'iu')
/** Where a thing's name ends: at a bracket, a dash, a colon, dice, or a bonus with its word. */
const DETAILS = new RegExp(
  String.raw` ?[([]| ${DASH}{1,2} |: | [/|] | (?=\p{L}+(?: [xх]| ?[×*]) ?[dкд]\d)| (?:по )?(?=(?:урон |damage )?\d*[dкд]\d)| (?=\+\d+ (?:к )?\p{L}{2})| (?=(?:[но]а?дет\p{L}?|тяж\.?|тяж[её]лое|л[её]гкое|на (?:шее|пальце|голове|поясе|себе|мне))$)| (?=(?:ФС|МС|УК) ?\+?\d)`,
  'iu',
)
const BETWEEN_DETAILS = new RegExp(
  String.raw`[()[\]]| / | ${DASH} (?=(?:${MARKED})$)|(?<=\d) (?=(?:${MARKED}|[но]а?дет\p{L}?|(?:тяж[её]л|л[её]гк|средн)\p{L}{2})$)`,
  'giu',
)

/** The number in `Арбалет 1к6 + 20 болтов` is no bonus. */
const WITH_AMMUNITION =
  / (?:\+ ?|и |and )(?=\d+ (?:болт|стрел|камн|пул[ьиея]|патрон|bolts|arrows))/gi

/** `Топор (2к6) и шкура`, `40 стрел и плащ` */
const PAST_THING =
  /(?<=\)|(?:^|, )\d{1,6} \p{L}{3,20}) (?:и|and) | (?:и|and) (?=(?:\d{1,6}|дв[ае]|три|пять) \p{L}{2})(?![^(]*\))/gu

/** A count bends the noun after it, and `5 зелий` must be the same thing as `2 зелья`. */
const COUNTED_NOUNS: [RegExp, string][] = [
  [/^(зел)(?:ья|ий)(?= |$)/i, '$1ье'],
  [/^(свит)(?:ка|ков)(?= |$)/i, '$1ок'],
  [/^(па)(?:йка|йков)(?= |$)/i, '$1йки'],
  [/^(стрел)(?= |$)/i, '$1ы'],
  [/^(рацион|факел|болт|бинт|кинжал|сюрикен|эликсир)(?:а|ов)(?= |$)/i, '$1ы'],
  [/^(дротик|нож)(?:а|ов|ей)(?= |$)/i, '$1и'],
]
const unbent = (name: string) =>
  COUNTED_NOUNS.reduce((text, [bent, plain]) => text.replace(bent, plain), name)

function countBy(pattern: RegExp, text: string): { count: number; left: string } | undefined {
  const [whole, ...numbers] = pattern.exec(text) ?? []
  return whole === undefined
    ? undefined
    : { count: Number(numbers.find(Boolean)), left: text.replace(pattern, '').trim() }
}

const readCount = (text: string): number | undefined => countBy(COUNT, text)?.count

export const FOOD =
  /(?<!\p{L})(?:(?:сух)?па(?:[её]к|йк\p{L}+)|рацион\p{L}*|ед[аы]|провиз\p{L}+|провиант\p{L}?|припас\p{L}+|риса?|мясо|сухар\p{L}+|rations?|food|provisions|rice)(?!\p{L})/iu
const DAYS =
  /(?:^| )(?:(?:на|for) )?(\d{1,4}) ?(?:дн(?:я|ей|\.)?|день|сут(?:ок|ки)|days?(?: of)?)(?= |$)/iu

/** A day's food is one ration: `Сухой паёк (5 дней)`, `рис на 5 дней`. */
function countedByDays(thing: Thing): Thing {
  const { name, count, details } = thing
  if (count !== undefined || !FOOD.test(name)) return thing
  const named = countBy(DAYS, name)
  if (named) return { name: named.left, count: named.count, details }
  const at = details.findIndex((piece) => countBy(DAYS, piece)?.left === '')
  const days = countBy(DAYS, details[at] ?? '')
  return days ? { name, count: days.count, details: details.toSpliced(at, 1) } : thing
}

/** `Зелье х2 (2к8)`, `20 стрел`, `Меч — 1к8, масса 2` */
export function readThing(text: string): Thing {
  const at = text.search(DETAILS)
  const title = trimmed(at > 0 ? text.slice(0, at) : text, /[\s.;,]/)
  const after = at > 0 ? text.slice(at).replace(/^ по /, ' ').replace(BETWEEN_DETAILS, ', ') : ''
  const leading = countBy(
    COUNT_FIRST,
    title.replace(/^\p{L}+(?= \p{Ll})/u, (word) => String(numberSpelt(word) ?? word)),
  )
  const counted =
    countBy(COUNT_LAST, title) ?? (leading && { ...leading, left: unbent(leading.left) })
  let count = counted?.count
  const details = splitList(after)
    .map((piece) => piece.replace(new RegExp(`^(?:${DASH}{1,2} |: ?|\\. )`), ''))
    .filter((piece) => {
      const own = count === undefined ? readCount(trimmed(piece, /\./)) : undefined
      count ??= own
      return own === undefined && /[\p{L}\d]/u.test(piece)
    })
  return countedByDays({ name: trimmed(counted?.left ?? title, SEPARATOR), count, details })
}

/** `Кольцо, которое подарила мать`, `Нож, тёплый на ощупь` */
function isRemark(piece: string): boolean {
  const { name, count } = readThing(piece.replace(/^(?:и|and) /, ''))
  return count === undefined && !readMoney(piece) && (!isName(name) || onlyDescribes(name))
}

/** Takes a piece of a list that only says more of the thing before it: `4 шт. (2к6)`, `ФС 2 — надет`. */
function addTo(thing: Thing, piece: string, isDetail: (piece: string) => boolean): boolean {
  const [, head = piece, aside = ''] =
    /^([^()]+) \(([^()]+)\)$/.exec(piece) ?? /^([^()]+) [-–—] (.+)$/.exec(piece) ?? []
  const count = readCount(head)
  if (count !== undefined) thing.details.push(...splitList(aside))
  else if (aside && isDetail(head)) thing.details.push(head, ...splitList(aside))
  else if (isDetail(piece) || MEASURE.test(piece) || isRemark(piece)) thing.details.push(piece)
  else return false
  thing.count ??= count
  return true
}

/**
 * The things of a line: one with its details, or a list. `isDetail` tells which pieces of a list
 * only say more of the thing before them. `undefined` if the line is a sentence.
 */
export function readThings(
  text: string,
  isDetail: (piece: string) => boolean,
): Thing[] | undefined {
  const pieces = splitList(
    text
      .replace(/(?<=\d|\p{L}{4})\.$/u, '')
      .replace(WITH_AMMUNITION, ', ')
      .replace(PAST_THING, ', '),
  )
  const [, described] =
    new RegExp(`^[^([]*?(?:\\([^()]*\\))?(?: ${DASH}{1,2} |: )(.*)`).exec(pieces[0] ?? '') ?? []
  const isOne =
    described !== undefined && readCount(described) === undefined && !isDetail(described)
  const things: Thing[] = []
  for (const piece of isOne ? [text] : pieces) {
    const last = things.at(-1)
    if (!last || !addTo(last, piece, isDetail))
      things.push(...(readMoney(piece) ?? [readThing(piece.replace(/^(?:и|and) /, ''))]))
  }
  // `Подкидыш, выросла при храме и ушла с монахом` is a story.
  const isStory =
    !isOne &&
    things.length < pieces.length &&
    !/[\d(]/.test(text.split(/\. /, 1)[0] ?? '') &&
    text.split(' ').length > MOST_WORDS &&
    (things.length === 1 || /\. \p{Lu}/u.test(text))
  const isNamed = ({ name }: Thing) => isName(name) && !isProperty(name)
  return things.length > 0 && !isStory && things.every(isNamed)
    ? things.map(countedByDays)
    : undefined
}

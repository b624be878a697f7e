import { fold } from '@wording/base/fold'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Entry } from './entries'
import { LEVEL_WORD } from './figures'
import { GOODS } from './known-names'
import { splitList, type Line } from './lines'
import type { Doubt } from './meanings'
import { isName, TITLED } from './prose'
import { FOOD } from './things'

const CARRIED: LineKind[] = ['item', 'weapon', 'armour', 'ofuda', 'artifact']
/** A line of these is a name and then, in any words, what it does. */
const DESCRIBED: LineKind[] = ['perk', 'effect', 'feature', 'spell', 'technique', 'ritual']
const LONGEST_NAME = 7
const REMNANT =
  /^(?:шт|штук[аи]?|pcs|ур|кг|зм|рё|мон|gp)(?: |$)|(?:^| |\()(?:до|от|за|на|по|из|с|к|в|to|from|at)\)$/u
/** A kind of damage, a length, or that plain clothes are worn. */
const HARMLESS =
  /^(?:(?:рубящ|колющ|дробящ)\p{L}+|огн[её]м|холодом|кислотой|slashing|piercing|bludgeoning|\d+ (?:час\p{L}*|м|метр\p{L}*|фут\p{L}*|m|ft|feet)|надет\p{L}?|worn|полн(?:ый|ая))\.?$/iu
const LAPSED =
  /(?<!\p{L})(?:снят[аоы]?|вылечен\p{L}?|утрачен\p{L}?|потерян\p{L}?|не (?:выбра|взя|выучи|изуч)\p{L}+|в планах|планирую|хочу|учу|removed|cured|planned|tbd)(?!\p{L})|\?/iu
/** Words, with what joins them in a name. Quotes and brackets may hold anything. */
const PLAIN_NAME = /^[\p{L}\d+]+(?:(?:[ '’-]|['’] |\. ?(?=\p{Ll})|: | & | \+)[\p{L}\d]+)*[.!*+]?$/u
const OPENS_WITH_LABEL =
  /^(?:имя|персонажа?|зовут|при[её]м|заклинание|техника|особенность|навык|перк|черта|ранг|уровень|лвл|name|spell|technique|feature|skill|perk|rank|level)(?:$|:| \d| за | на | от )|^(?:анкета|заявка|чарник|чарлист|квента|лист персонажа|character sheet)/iu
const NAMES_AN_ENTRY = new RegExp(
  String.raw`(?<!\p{L})(?:при[её]мы?|заклинани[ея]|особенност[ьи]|spells?|techniques?|features?)(?::| «)[^,.;]*|\((?:\d+ ${LEVEL_WORD}|${LEVEL_WORD} \d+)\)`,
  'iu',
)

/** Any other name holds something that was not understood, whatever that may be. */
export function hasPlainName({ kind, name }: Entry): boolean {
  // What was left of `2 шт.`, of `15 рё`, or of `(улучшен до 2)`.
  const isRemnant = REMNANT.test(name)
  const isSentence =
    DESCRIBED.includes(kind) &&
    /^\p{Ll}/u.test(name) &&
    !isName(name) &&
    !(kind === 'perk' && /^\p{L}{5,}/u.test(name))
  if (isRemnant || isSentence || (kind !== 'skill' && name.includes(': '))) return false
  const words = name
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/«[^»]*»|"[^"]*"|“[^”]*”/g, 'X')
    .trim()
  return (
    PLAIN_NAME.test(words) &&
    words.split(' ').length <= LONGEST_NAME &&
    !OPENS_WITH_LABEL.test(words)
  )
}

/** A description that tells of another entry: `Привязано заклинание: Луч (5 ур.)`. */
export function entriesInWords(text: string): Doubt[] {
  const [words] = NAMES_AN_ENTRY.exec(text) ?? []
  return words ? [{ code: 'wordsLoose', params: { words } }] : []
}

/** Beside a thing, a word that was not understood may say whose it is, where, or how many. */
export function wordsBeside({ kind, name, words = '' }: Entry, line: string): Doubt[] {
  if (DESCRIBED.includes(kind)) {
    const isSeveral = words
      .split(/(?<=[.;]) /)
      .slice(1)
      .some((each) => TITLED.test(each))
    const isSentence = !words && line === `${name}.` && !isName(name)
    const isLapsed = words.split(' ').length <= 4 && LAPSED.test(words)
    const code = isSeveral
      ? 'entryDouble'
      : isSentence
        ? 'kindGuessed'
        : isLapsed
          ? 'entryUnsure'
          : undefined
    return code ? [{ code, params: { name } }] : []
  }
  // `Алхимия 9 — взял: Экономный, Быстрая варка`
  if (kind === 'skill' && /: [«\p{Lu}]/u.test(words))
    return [{ code: 'wordsLoose', params: { words } }]
  const isInForm = line.split(' / ').length >= 5
  const isThing = kind === 'item' || kind === 'weapon' || kind === 'armour'
  const isHarmless = splitList(words).every((piece) => HARMLESS.test(piece))
  return isThing && !isInForm && !isHarmless ? [{ code: 'wordsLoose', params: { words } }] : []
}

/** A comma may part two things, or a thing and its description. Only a known word tells which. */
export function doubtsOfCommas(
  { text, bullet }: Line,
  entries: Entry[],
  isThing: (name: string) => boolean,
): Doubt[] {
  const things = entries.filter(({ kind }) => CARRIED.includes(kind))
  const [first = '', ...pieces] = splitList(text.replace(/[.;]$/, ''))
  // Past a dash, all is description.
  if (/^[^(]* [-–—] \p{L}/u.test(first) || text.includes(' / ')) return []
  const attached = entries.filter(({ kind, name, words = '' }) =>
    CARRIED.includes(kind)
      ? pieces.some((piece) => !/\d/.test(piece) && words.includes(piece))
      : words !== '' && text.includes(`${name}, ${words}`),
  )
  const isOneToALine = bullet !== '' || pieces.length === 1
  const isUnknown = ({ kind, name, figures }: Entry) =>
    kind === 'item' &&
    /^\p{Ll}/u.test(name) &&
    figures.length === 0 &&
    !isThing(name) &&
    ![GOODS, FOOD].some((known) => known.test(fold(name)))
  const isSecond = (entry: Entry) =>
    entry !== entries[0] && (bullet !== '' || entry.name.includes(' '))
  const parted = isOneToALine ? things.filter((each) => isSecond(each) && isUnknown(each)) : []
  return [
    ...attached.map(({ name }): Doubt => ({ code: 'wordsAttached', params: { name } })),
    ...parted.map(({ name }): Doubt => ({ code: 'entryMeasure', params: { name } })),
  ]
}

import { fold } from '@wording/base/fold'
import { DESCRIBED, type Entry } from '../entries'
import { LEVEL_WORD } from '../figures'
import { splitList } from '../lines'
import type { Doubt } from '../meanings'
import { isName, TITLED } from '../prose'
import type { Vocabulary } from '../rules'

/** A kind of damage, a length, or that plain clothes are worn. */
const HARMLESS =
  /^(?:(?:рубящ|колющ|дробящ)\p{L}+|огн[её]м|холодом|кислотой|slashing|piercing|bludgeoning|\d+ (?:час\p{L}*|м|метр\p{L}*|фут\p{L}*|m|ft|feet)|(?:надет\p{L}?|worn)(?: (?:под|under) .*)?|полн(?:ый|ая))\.?$/iu
const LAPSED =
  /(?<!\p{L})(?:снят[аоы]?|вылечен\p{L}?|утрачен\p{L}?|потерян\p{L}?|не (?:выбра|взя|выучи|изуч)\p{L}+|в планах|на согласовании|планирую|хочу|учу|removed|cured|planned|tbd)(?!\p{L})|\?/iu
const NAMES_AN_ENTRY = new RegExp(
  String.raw`(?<!\p{L})(?:при[её]мы?|заклинани[ея]|особенност[ьи]|spells?|techniques?|features?)(?::| «)[^,.;]*|\((?:\d+ ${LEVEL_WORD}|${LEVEL_WORD} \d+)\)`,
  'iu',
)
/** Fewer may be a label, a type or a place. */
const LEAST_LOST = 3

const loose = (words: string | undefined): Doubt | undefined =>
  words ? { code: 'wordsLoose', params: { words } } : undefined

/** Words that speak of a field of the sheet, or of another entry, but are only a description. */
export const fieldInWords = (kind: Entry['kind'], text: string, { fieldWords }: Vocabulary) =>
  loose((fieldWords[kind]?.exec(text) ?? NAMES_AN_ENTRY.exec(text))?.[0])

/** What a perk or a spell does is rightly words, unless they hold more entries or take this one away. */
function doubtOfDescribed({ name, words = '' }: Entry, line: string): Doubt | undefined {
  const [, ...sentences] = words.split(/(?<=[.;]) /)
  const params = { name }
  if (sentences.some((each) => TITLED.test(each))) return { code: 'entryDouble', params }
  if (!words && line === `${name}.` && !isName(name)) return { code: 'kindGuessed', params }
  return words.split(' ').length <= 4 && LAPSED.test(words)
    ? { code: 'entryUnsure', params }
    : undefined
}

/** Beside a thing, any word that was not understood may say whose it is, where, or how many. */
function doubtOfKept({ kind, words = '' }: Entry, line: string): Doubt | undefined {
  // A style's own line may tell its techniques in any way.
  if (kind === 'style') return loose(words)
  // `Алхимия 9 — взял: Экономный, Быстрая варка`
  if (kind === 'skill') return /: [«\p{Lu}]/u.test(words) ? loose(words) : undefined
  const isThing = kind === 'item' || kind === 'weapon' || kind === 'armour'
  const isInForm = line.split(' / ').length >= 5
  const isHarmless = splitList(words).every((piece) => HARMLESS.test(piece))
  return isThing && !isInForm && !isHarmless ? loose(words) : undefined
}

export function doubtOfWords(
  entry: Entry,
  line: string,
  vocabulary: Vocabulary,
): Doubt | undefined {
  const { kind, name, words = '' } = entry
  // A skill may itself be called `Инициатива`.
  const inName =
    /\(.*|[*+]$|(?<= )I[IV]I?$/.exec(name)?.[0] ??
    (kind === 'skill' ? name.replace(/^\S+/, '') : name)
  return (
    fieldInWords(kind, `${inName} ${words}`.trim(), vocabulary) ??
    (DESCRIBED.includes(kind) ? doubtOfDescribed(entry, line) : doubtOfKept(entry, line))
  )
}

/** Some phrase of the line is in none of its entries. */
export function losesWords(line: string, entries: Entry[]): boolean {
  const kept = fold(entries.map(({ name, words = '' }) => `${name} ${words}`).join(' '))
  return fold(line)
    .replace(/^[^:\d]*: /, '')
    .split(/[,.;:()/|]| [-–—] /)
    .some(
      (phrase) =>
        (phrase.match(/\p{L}{3,}/gu) ?? []).filter((word) => !kept.includes(word.slice(0, 3)))
          .length >= LEAST_LOST,
    )
}

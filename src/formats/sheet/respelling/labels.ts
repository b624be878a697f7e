import { LEVEL_WORD, ORDINAL } from '../figures'
import { readHeading } from '../sections'

const KINDS = {
  Techniques: 'при[её]мы?|техник[аи]|techniques?',
  Spells: 'заклинани[ея]|заклы|спеллы|spells?',
  Features: 'особенност[ьи]|features?',
}
const KIND = `(${Object.values(KINDS).join('|')})`
const THEN = '(?::| [-–—](?= ))'
const OWNED = new RegExp(
  String.raw`^${KIND} (?:(?:от|за|на|к|для|из|по|of|for|from) )?(\p{L}[\p{L} -]{2,40}?)${THEN}(?= |$)`,
  'iu',
)
const NUMBERED = new RegExp(String.raw`^${KIND} №?\d{1,2}(?:[:.)]| [-–—]) (?=.)`, 'iu')
const RANKED = new RegExp(
  String.raw`^${KIND} (\d{1,2})${ORDINAL} ${LEVEL_WORD}${THEN}(?: |$)`,
  'iu',
)

const listOf = (word: string): string =>
  Object.entries(KINDS).find(([, words]) => new RegExp(words, 'i').test(word))?.[0] ?? word

/** `Внешность. Высокий` has its label, though no colon. */
function withColon(text: string): string {
  const [whole, label = ''] = /^(\p{L}{4,20}(?: \p{L}{3,20})?)\. (?=\S)/u.exec(text) ?? []
  return whole && readHeading(label)
    ? `${label}: ${text.slice(whole.length)}`
    : text
        .replace(/^(инвентарь|вещи|шмот|навыки|перки) (?=[^:]+, [^:]+$)(?=\p{L})/iu, '$1: ')
        .replace(/^(имя|name) (?!персонажа|героя)(?=\p{L}[^:|]*$)(?!.* [-–—] )/iu, '$1: ')
}

/** `Приёмы от меча:` and `Особенность за лук —` name their skill, and `Приём 2:` only counts. */
export const withPlainLabel = (text: string): string =>
  withColon(text)
    .replace(NUMBERED, '$1: ')
    .replace(/ \((при[её]м|закл\p{L}*\.?), (\d{1,2})\)/iu, ' $2 ($1)')
    .replace(/^закл[.:] /i, 'Spell: ')
    .replace(
      /^(при[её]м|заклинание) (?=\p{L}[\p{L} -]+ (?:ур\.? ?)?\d)(?!пищи|(?:от|на|за|к|для|из) )/iu,
      '$1: ',
    )
    .replace(/^([[(](?:надет\p{L}?|worn)[\])]) (.+)/iu, '$2 $1')
    .replace(/^(при[её]м|техника|technique) (?=[«"])/i, '$1: ')
    .replace(RANKED, (whole, kind: string, level: string, at: number) =>
      text.length > at + whole.length ? `${listOf(kind)}: ${level} lvl: ` : whole,
    )
    .replace(OWNED, (whole, kind: string, owner: string) =>
      // Before a dash, the words may as well be the entry's own name: `Приём Вихрь — …`.
      readHeading(whole) || (!whole.endsWith(':') && /^\S+ \p{Lu}/u.test(whole))
        ? whole
        : `${listOf(kind)} (${owner}):`,
    )

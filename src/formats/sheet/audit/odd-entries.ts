import { fold } from '@wording/base/fold'
import type { Entry } from '../entries'
import { GOODS } from '../known-names'
import { splitList } from '../lines'
import type { Doubt } from '../meanings'
import { isChat } from '../phrases'
import { isName } from '../prose'
import type { Vocabulary } from '../rules'
import { FOOD } from '../things'
import { doubtOfWords } from './loose-words'
import { hasPlainName } from './names'

const CARRIED = ['item', 'weapon', 'armour']
const SUPPLY =
  /^(?:стрелы?|болты?|зель[ея]|свит(?:ок|ки)|факелы?|веревк[аи]|фляг[аи]|бинты|arrows|bolts|potions?|scrolls?|torch(?:es)?|rope)(?!\p{L})/u
const STATE =
  /^(?:опыта?|xp|раны?|ранения|усталость|честь|слава|статус|репутация|досягаемость|reach|очки (?:опыта|судьбы|удачи)|свободн\p{L}+|wounds?|honou?r|glory|status|points)(?!\p{L})/u
/** A player's word for another kind of entry. */
const LABEL =
  /(?<!\p{L})(?:прием|заклинани[ея]|закл|особенность|перк|навык|недостаток|слабость|weakness|spell|technique|feature|perk|skill)(?!\p{L})/u
const NOT_HELD =
  /\?|(?<!\p{L})(?:(?:потерян|утерян|продан|отдан|сломан|украден|выпит|потрачен|израсходован|использован)[аоы]?|(?:отдал|продал|потерял|выпил|одолжил)а?|(?:за)?кончил\p{L}+|пусто?|ничего|купить|куплю|хочу|в планах|lost|sold|broken|used up|nothing|to buy|planned)(?!\p{L})/u
const JOINED = / (?:и|да|плюс|and|&) | \+ (?=\p{L})/u

const firstWord = (text: string) => text.split(' ', 1)[0] ?? ''

function isTwo({ kind, name, words = '' }: Entry, line: string, { isThing }: Vocabulary): boolean {
  // `Лук 5, Плавание` lists a skill that has no level.
  if (kind === 'skill')
    return (
      /\p{L} ?[/+] ?\p{L}/u.test(name) ||
      LABEL.test(fold(firstWord(words))) ||
      (isName(words, 3) && [', ', '; '].some((mark) => line.includes(mark + words)))
    )
  if (kind === 'perk') return splitList(name).length > 1
  // `Стиль Двух Небес 2: Двойной удар, Крест` lists its techniques.
  if (kind === 'style')
    return (
      words !== '' && splitList(words).every((piece) => /^\p{Lu}/u.test(piece) && isName(piece, 3))
    )
  if (!CARRIED.includes(kind)) return false
  const isKnown = (text: string) => isThing(firstWord(text)) || SUPPLY.test(fold(text))
  const halves = name.split(JOINED)
  // `У оруженосца: палатка` and `Мешок (мел, огниво)` name a place, and what is in it.
  const pieces = splitList(words).filter((piece) => isName(piece, 3) && !/\d/.test(piece))
  const isPlace = !isThing(name) && pieces.length > (line.includes(`${name}: `) ? 0 : 1)
  return (
    isPlace ||
    (halves.length > 1 && halves.some((half) => isThing(half) || isKnown(half))) ||
    /\p{L}{3}\. \p{L}/u.test(name) ||
    splitList(words).some((piece) => isKnown(piece.replace(/^(?:и|and|\+) /, '')))
  )
}

/** `Мёд, 3 крынки`: a counted word that names no known thing, right after a thing with no count. */
function isMeasure({ kind, name, figures }: Entry, line: string, { isThing }: Vocabulary): boolean {
  if (kind !== 'item' || !/^\p{Ll}+$/u.test(name)) return false
  const pieces = splitList(line)
  const before = pieces[pieces.findIndex((piece) => piece.startsWith(`${figures[0]} ${name}`)) - 1]
  const isKnown = isThing(name) || [SUPPLY, FOOD, GOODS].some((sign) => sign.test(fold(name)))
  return before !== undefined && !/\d/.test(before.replace(/\(.*\)|\d*[dкд]\d+/g, '')) && !isKnown
}

/** It is of the kind that is listed where it stands, but its own words suggest another. */
function isMisplaced(entry: Entry, line: string, { isThing }: Vocabulary): boolean {
  const { kind, figures } = entry
  const [name, words] = [fold(entry.name), fold(entry.words ?? '')]
  if (line.endsWith(':') && figures.length === 0 && kind !== 'style') return true
  if (kind === 'skill')
    return (
      [SUPPLY, FOOD, STATE, LABEL].some((sign) => sign.test(name)) ||
      /\([^)]*(?:стиль|style)/.test(name) ||
      /^(?:шт|pcs)/.test(words)
    )
  // `Слабость: долги` and `Честь: 3` are fields of their own, whatever list they follow.
  const isField = line.startsWith(`${entry.name}: `) && !name.includes(' ')
  if (isField && (kind === 'perk' || kind === 'technique'))
    if (STATE.test(name) || LABEL.test(name) || /^\d/.test(words)) return true
  if (kind === 'perk' || kind === 'effect' || kind === 'ritual')
    return !words && (isThing(firstWord(name)) || SUPPLY.test(name))
  // `Лук 5` among the things may be a skill under a heading that was missed.
  const isBareCount = line.endsWith(`${entry.name} ${figures[0]}`) && (figures[0] ?? 0) > 1
  return (
    CARRIED.includes(kind) &&
    ((kind === 'weapon' && isBareCount) || LABEL.test(firstWord(name)) || STATE.test(name))
  )
}

/** What is strange in an entry by itself. */
export function doubtsOf(entry: Entry, line: string, vocabulary: Vocabulary): Doubt[] {
  const { kind, name, words = '', most = Infinity, figures } = entry
  const [value = 0] = figures
  const doubts: Doubt[] = value > most ? [{ code: 'valueOdd', params: { value, most } }] : []
  if (kind === 'scores' || kind === 'derived' || kind === 'money') return doubts
  const isHeld = kind === 'skill' || kind === 'ofuda' || CARRIED.includes(kind)
  const isGarbled =
    /^[^\p{L}\d«"“'+(]/u.test(name) || name.split('(').length !== name.split(')').length
  const isTalk =
    kind === 'name' && (/^\p{Ll}\S* \S+ /u.test(name) || !isName(name, 4) || isChat(line))
  const isLabelled = (kind === 'spell' || kind === 'technique') && /^\p{L}+: /u.test(name)
  // `Зелья: лечения, маны` leaves each name without its noun.
  const isCut =
    (/^(?:зелья|свитки|potions|scrolls):/i.test(line) && !vocabulary.isThing(name)) ||
    (/зель|свит/i.test(line) && /^(?:маны|силы|огня|\p{Ll}+(?:ения|ости))$/u.test(name))
  const isUnnamed = name === words || name.endsWith('…')
  const code =
    isGarbled || isLabelled || isTalk || isCut || !(isUnnamed || hasPlainName(entry))
      ? 'nameOdd'
      : isTwo(entry, line, vocabulary)
        ? 'entryDouble'
        : isMisplaced(entry, line, vocabulary)
          ? 'kindGuessed'
          : isHeld && NOT_HELD.test(fold(`${name} ${words}`))
            ? 'entryUnsure'
            : undefined
  if (code) return [...doubts, { code, params: { name } }]
  if (isMeasure(entry, line, vocabulary))
    return [...doubts, { code: 'entryMeasure', params: { name } }]
  const ofWords = doubtOfWords(entry, line, vocabulary)
  return ofWords ? [...doubts, ofWords] : doubts
}

import { withoutPips } from './figures'
import { isRule, type Line } from './lines'
import type { Score } from './score'
import { readHeading } from './sections'
import { spelledOut } from './shorthand'
import { LEAST_TOLD, scoresTold } from './told-scores'

export interface Scores<Key extends string = string> {
  scores: Score<Key>[]
  /** Words follow them that say something else. */
  hasRest: boolean
}

type Token<Key> = { key: Key; label: string } | { values: number[] }
type KeyOf<Key> = (label: string) => Key | undefined

const LONGEST = 400
const LONGEST_LABEL = 3
/** `[+1 РУ; +2 ГР]`, `(+3)` and `(Дерево + Металл)` explain a score, and are none. */
const ASIDE = /[([] ?[+−–-][^()[\]]*[)\]]|[([][^()[\]\d]*[)\]]|\((?:мод|mod)[^()]*\)/gi
const PIECE = /\d*[dк]\d+|\+? ?\d+(?:[.,]\d(?!\d))?(?: ?\/ ?\d+)*|\p{L}+/giu
const NAMED_LAST = /[(,;/] ?(\d+) (\p{L}+)(?= ?[),;]|$)/gu
const FILLER =
  /^(?:ментальн(?:ая|ые)|физическ(?:ая|ие)|мент|физ|mental|physical|и|and|из|of|й|го|очк(?:а|ов))$/i

/** Its labels and numbers, up to the first word that is neither. */
function tokensOf<Key>(line: string, keyOf: KeyOf<Key>): { tokens: Token<Key>[]; rest?: string } {
  const plain = withoutPips(line).replace(ASIDE, ' ')
  // `Опыт 415 (15 свободно)` names its second number last.
  const text = /^\P{L}*\d/u.test(plain)
    ? plain
    : plain.replace(NAMED_LAST, (whole, number: string, label: string) =>
        keyOf(label) === undefined ? whole : `, ${label} ${number}`,
      )
  const pieces = Array.from(text.matchAll(PIECE))
  const tokens: Token<Key>[] = []
  let [at, end] = [0, 0]
  for (let piece = pieces[0]; piece; piece = pieces[at]) {
    let length = LONGEST_LABEL
    const labelOf = () =>
      pieces
        .slice(at, at + length)
        .map(([word]) => word)
        .join(' ')
    while (length > 0 && (at + length > pieces.length || keyOf(labelOf()) === undefined)) length--
    const key = length > 0 ? keyOf(labelOf()) : undefined
    const last = tokens.at(-1)
    // `Сила +2` is a bonus.
    const isBonus = piece[0].startsWith('+') && !(last && 'values' in last)
    if (key !== undefined) tokens.push({ key, label: labelOf() })
    else if (/\d/.test(piece[0]) && !isBonus) {
      const numbers = piece[0]
        .replace(/^\d*[dк]|[+ ]/gi, '')
        .replace(',', '.')
        .split('/')
      tokens.push({ values: numbers.map(Number) })
    } else if (!FILLER.test(piece[0])) return { tokens, rest: text.slice(end) }
    at += Math.max(1, length)
    end = (pieces[at - 1]?.index ?? 0) + (pieces[at - 1]?.[0].length ?? 0)
  }
  return { tokens }
}

/** Labels that stand together take the numbers that follow them, one each; else the last takes all. */
function pairUp<Key extends string>(tokens: Token<Key>[]): Score<Key>[] {
  const scores: Score<Key>[] = []
  let labels: { key: Key; label: string }[] = []
  let values: number[] = []
  for (const [index, token] of tokens.entries()) {
    if ('key' in token) labels.push(token)
    else values.push(...token.values)
    const next = tokens[index + 1]
    if (values.length === 0 || (next && 'values' in next)) continue
    const named = labels.length > 1 && values.length > 1 && labels.length >= values.length
    if (named)
      scores.push(
        ...labels
          .slice(-values.length)
          .map((each, at) => ({ ...each, values: values.slice(at, at + 1) })),
      )
    else scores.push(...labels.slice(-1).map((each) => ({ ...each, values })))
    ;[labels, values] = [[], []]
  }
  return scores
}

/** The scores of a line, in any layout: `Сила: 13`, `СИЛ 13 | ЛОВ 12`, `13 Сила`, `Сил/Лов 13/12`. */
export function scoresIn<Key extends string>(
  line: string,
  keyOf: KeyOf<Key>,
): Scores<Key> | undefined {
  if (line.length > LONGEST) return undefined
  const { tokens, rest } = tokensOf(spelledOut(line), keyOf)
  const [first, last] = [tokens[0], tokens.at(-1)]
  if (!first || !last) return undefined
  const isNumberFirst = 'values' in first
  if (
    isNumberFirst &&
    (rest !== undefined || tokens.some((token, at) => 'key' in token !== (at % 2 === 1)))
  )
    return undefined
  // `Сила 3 раза в день` is a sentence, and `Сила 18 (16+2 от пояса)` is not.
  if (rest !== undefined && !('values' in last && /^ ?[^\p{L}\d\s]|^[^(]*\)$/u.test(rest)))
    return undefined
  const scores = isNumberFirst ? pairUp(tokens.toReversed()).reverse() : pairUp(tokens)
  return scores.length > 0 ? { scores, hasRest: rest !== undefined } : undefined
}

/** How many labels a line has, if it has nothing else: the header of a table, or one label alone. */
export function countLabels<Key>(line: string, keyOf: KeyOf<Key>): number {
  if (line.length > LONGEST || /\d/.test(line.replace(ASIDE, ''))) return 0
  const { tokens, rest } = tokensOf(line, keyOf)
  return rest === undefined ? tokens.length : 0
}

/** Scores whose labels are on one line and whose numbers are on the next. */
function scoresUnder<Key extends string>(labels: string, numbers: string, keyOf: KeyOf<Key>) {
  const shown = numbers.slice(0, LONGEST).replace(ASIDE, ' ')
  const count = /\p{L}/u.test(shown) ? 0 : (shown.match(/\d+/g) ?? []).length
  return count > 0 && count === countLabels(labels, keyOf)
    ? scoresIn(`${labels} ${shown}`, keyOf)
    : undefined
}

/** The scores that begin at a line, and the index of the last line that they take. */
export function scoresAt<Key extends string>(
  lines: Line[],
  index: number,
  keyOf: (label: string) => Key | undefined,
): { found: Scores<Key>; last: number } | undefined {
  const text = lines[index]?.text ?? ''
  const own = scoresIn(text, keyOf) ?? scoresIn(readHeading(text)?.rest ?? '', keyOf)
  // `Элементы у меня такие: Огонь 3 (поднял с 2), …`
  const listed = scoresIn(text.replace(/^[^:\d]*: | ?\([^()]*\p{L}{4}[^()]*\)/gu, ' '), keyOf)
  const count = listed?.scores.length ?? 0
  if (listed && (own ? own.hasRest && count > own.scores.length : count >= LEAST_TOLD))
    return { found: { ...listed, hasRest: true }, last: index }
  if (own) return { found: own, last: index }
  const told = text.length > LONGEST ? undefined : scoresTold(text, keyOf)
  if (told) return { found: { scores: told, hasRest: true }, last: index }
  const last = index + (isRule(lines[index + 1]?.text ?? '') ? 2 : 1)
  const found = text ? scoresUnder(text, lines[last]?.text ?? '', keyOf) : undefined
  return found && { found, last }
}

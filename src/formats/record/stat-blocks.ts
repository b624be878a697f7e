import { LIMITS } from '@api/base/fields'
import { isCells, type Piece, type TextLine } from '../text/pieces'
import { DASH } from '../text/words'

/** A foe as a book prints it: a name over lines such as `AC 12, HP 9, ATK 1 bite +2 (1d6)`. */
export interface StatBlock {
  number: number
  name: string
  /** By the column that each would stand in, with the word that the block has for it. */
  figures: Map<string, { label: string; value: string }>
  /** All of its text. */
  lines: string[]
}

type ColumnNamed = (words: string) => string | undefined
type Figure = [column: string, { label: string; value: string }]

const MOST_LABEL_WORDS = 3
const LONGEST_LINE = 1000
/** These hold words, up to the next comma; any other holds a number. */
const WORDED = ['name', 'attacks', 'tags', 'type', 'damage']
const NUMBER = /^[+-]?\d{1,6}(?:[./]\d{1,2})?\*{0,3}\.?$/
const SUBHEADING =
  /^(stat(s|istics| ?block)?|actions|traits|abilities|attacks|description|характеристики|параметры|действия|атаки|описание):?$/i

function figuresInPhrase(phrase: string, columnNamed: ColumnNamed): Figure[] {
  const words = phrase.split(new RegExp(String.raw`[\s:=]+(?:${DASH} )?`)).filter(Boolean)
  const [first = '', ...others] = words
  const trailing = NUMBER.test(first) && columnNamed(others.join(' '))
  if (trailing) return [[trailing, { label: others.join(' '), value: first }]]

  const figures: Figure[] = []
  for (let at = 0; at < words.length; at++) {
    for (let length = MOST_LABEL_WORDS; length > 0; length--) {
      const [label, next] = [words.slice(at, at + length).join(' '), words[at + length]]
      const column = next === undefined || /\d/.test(label) ? undefined : columnNamed(label)
      if (!column || next === undefined) continue
      const isWorded = WORDED.includes(column)
      if (isWorded ? at > 0 : !NUMBER.test(next)) continue
      const rest = words.slice(at + length)
      const value = isWorded
        ? rest.join(' ')
        : [next.replace(/[*.]+$/, ''), /^\[\d+\]$/.exec(rest[1] ?? '')?.[0] ?? ''].join(' ').trim()
      figures.push([column, { label, value }])
      at = isWorded ? words.length : at + length
      break
    }
    // Words that begin with no figure are prose, whatever numbers they go on to mention.
    if (figures.length === 0) break
  }
  return figures
}

/** An attack may be printed with no label before it, as `bite (d8)`. */
const BARE_ATTACK = /^\p{L}[\p{L} -]{0,40} \(\d?[dк]\d{1,3}(?:[-+]\d{1,3})?\)$/u

/** `Bite. Melee attack: +4 to hit, one target. Hit: 7 (1d8 + 3)` */
const WORDY_ATTACK =
  /^(\p{L}[^.:]{0,40})[.:] [^+]{0,60}([+-]\d{1,2}) (?:to hit|к попаданию)[^(]{0,120}\((\d{1,2}[dк]\d{1,3}(?: ?[-+] ?\d{1,3})?)\)/u

function figuresIn(line: string, columnNamed: ColumnNamed): Figure[] {
  const attack = WORDY_ATTACK.exec(line)?.slice(1).join(' ')
  if (attack) return [['attacks', { label: '', value: attack }]]
  const phrases = line
    .slice(0, LONGEST_LINE)
    .split(/[,;|\t]|\. /)
    .map((phrase) => phrase.trim())
  const figures = phrases.flatMap((phrase) => figuresInPhrase(phrase, columnNamed))
  const attacks = phrases.filter((phrase) => BARE_ATTACK.test(phrase))
  const isListed = figures.length > 1 || figuresInPhrase(phrases[0] ?? '', columnNamed).length > 0
  if (!isListed) return []
  return attacks.length > 0
    ? [...figures, ['attacks', { label: '', value: attacks.join('; ') }]]
    : figures
}

/** A table of figures has their names across its top, or down its side. */
function asLines(piece: Piece): TextLine[] {
  if (!isCells(piece)) return [piece]
  const [head, values] = piece.lines
  const texts =
    head && values && piece.lines.length === 2 && !head.cells.some((cell) => /\d/.test(cell))
      ? [head.cells.map((cell, column) => `${cell} ${values.cells[column] ?? ''}`).join(', ')]
      : piece.lines.map(({ cells }) => cells.join(' '))
  return texts.map((text) => ({ number: piece.number, text, indent: 0 }))
}

const NAME_BEFORE = new RegExp(String.raw`^(\p{L}[^:(,]{0,60}?)(?:: | \(| ${DASH} |\. )(.*)`, 'u')

function readLine(
  text: string,
  columnNamed: ColumnNamed,
): { name?: string | undefined; figures: Figure[] } {
  const [, before = '', rest = ''] = NAME_BEFORE.exec(text) ?? []
  const isName = before && !columnNamed(before) && figuresIn(before, columnNamed).length === 0
  const after = isName
    ? figuresIn(
        rest.replace(/\)\.?$/, (end) => (rest.includes('(') ? end : '')),
        columnNamed,
      )
    : []
  if (after.length > 1) return { name: before, figures: after }
  const figures = figuresIn(text, columnNamed)
  return { name: figures.find(([column]) => column === 'name')?.[1].value, figures }
}

/** A block begins at the heading or the title above its first figure. With neither, it is the file's. */
export function statBlocksIn(
  pieces: Piece[],
  fileName: string,
  columnNamed: ColumnNamed,
): StatBlock[] {
  const blocks: StatBlock[] = []
  let level = 0
  /** The lines since the last figure, and the one among them that would name a new block. */
  let waiting: TextLine[] = []
  let title: TextLine | undefined

  function keep(lines: TextLine[]): void {
    const end = lines.findIndex((line) => line.level !== undefined && line.level <= level)
    for (const { text } of end < 0 ? lines : lines.slice(0, end))
      if (text) blocks.at(-1)?.lines.push(text)
  }

  let isAfterGap = true
  for (const line of pieces.flatMap(asLines)) {
    const { name, figures } = line.level ? { figures: [] } : readLine(line.text, columnNamed)
    if (figures.length === 0) {
      const isShort =
        line.text !== '' && line.text.length <= LIMITS.name / 2 && !/[.,!]$/.test(line.text)
      const mayName = line.level ?? (isAfterGap && isShort && !title?.level && !line.isBullet)
      if (mayName && !SUBHEADING.test(line.text)) title = line
      waiting.push(line)
    } else {
      const last = blocks.at(-1)
      const repeats = figures.some(([column]) => column !== 'attacks' && last?.figures.has(column))
      if (
        !last ||
        (name && repeats) ||
        (title && (repeats || (title.level ?? Infinity) <= level))
      ) {
        const at = title && !name ? waiting.indexOf(title) : waiting.length
        keep(waiting.slice(0, at))
        waiting = waiting.slice(at + 1)
        level = title?.level ?? 0
        blocks.push({
          number: line.number,
          name: name ?? title?.text.replace(/:$/, '') ?? fileName,
          figures: new Map(),
          lines: [],
        })
      }
      keep([...waiting, line])
      const own = blocks.at(-1)?.figures
      for (const [column, figure] of figures) {
        const known = own?.get(column)
        if (!known) own?.set(column, figure)
        else if (column === 'attacks') known.value += `; ${figure.value}`
      }
      waiting = []
      title = undefined
    }
    isAfterGap = !line.text || figures.length > 0
  }
  keep(waiting)
  return blocks
}

/** No hero's sheet has a challenge rating, or several armour classes. */
export const readsAsBestiary = (text: string): boolean =>
  /\b(Challenge|CR)[*_: ]{1,5}\d/.test(text) ||
  (text.match(/\b(AC|Armou?r Class)[*_: ]{1,5}\d/g)?.length ?? 0) > 1

import { sum } from '@rules/arithmetic'
import { makeNotation, termsOf, type Expression } from '@rules/dice/expression'
import { captionOf, type Caption } from './roll-captions'
import { DICE_WORD, numbersIn, readNamed, type Named } from './roll-notation'
import { bonusOf, fromTotal, readWorking, type Flaw, type Working } from './roll-working'

/** A roll that was made on the forum or by a chat's bot. */
export interface RollLine extends Caption {
  /** In our spelling, as in `1d20+3` or `6d10!>=8`; empty if the line does not name its dice. */
  notation: string
  /** The dice and the bonus, without any count of successes. */
  expression: Expression | undefined
  /** Every throw, with explosions unfolded: `*13` on a d10 is 10 and 3. */
  faces: number[]
  /** The same throws, die by die. */
  dice: number[][]
  bonus: number
  /** As the line gives it: a sum, or its own count of successes. */
  total: number
  flaw?: Flaw
  /** Its place in the text, with its number and comment. It may span lines. */
  from: number
  to: number
}

/** Roll20 and Foundry give a line to each die. */
const MOST_LINES = 60
const MARKUP = /\[\/?(?:[bius]|code|strike|spoiler|quote|li|[uo]l)\]|\*{2,}|~~|__|[`\u00a0\t\r]/gi
const TOTAL_WORD = 'total|result|sum|итого?|результат|сумма|всего'
const LINK_WORD = `${TOTAL_WORD}|with rolls of|roll(?:s|ed)?|and got|got|success(?:es)?|hits?|успех(?:а|ов|и)?|выпал[ои]?|выпадает|получ(?:ает|ила?|ено)|кубики|кости|бросок|и`
/** One piece of what follows the dice. The forum's `>=8 → 1` after a face is no number of the roll. */
const PIECE = new RegExp(
  String.raw`[<>]=? ?\d{1,4} ?(?:→|->) ?\d|(?<![\d)\]] ?)(-\d{1,9})|(\d{1,9})|\[?\d{0,4}[dд]\d{1,7}=|[-\s:=+*×,;!|()[\]{}>→⇒➜➔⟶🎲]|(?:${LINK_WORD})(?!\p{L})`,
  'iuy',
)
const SAYS_RESULT = new RegExp(`[:=→⇒➜➔⟶]|->|${LINK_WORD.replace(/\|и$/, '')}`, 'iu')
const ENDS_IN_TOTAL = new RegExp(String.raw`(?:=|${TOTAL_WORD})[\s:]{0,9}-?\d+\D*$`, 'iu')
/** In `5d10 = 8, 9, 2, 4, 1` the first number is no total. */
const MORE_FACES = /^(?: ?, ?\d+){2}/
const TOTAL_LINE = new RegExp(String.raw`^\s*(?:=|(?:${TOTAL_WORD})[\s:=]*-?\d+(?![\dдкd]))`, 'iu')
const TOTAL_BEFORE =
  /(?:(?:rolled|rolls|got|выбросила?|выбрасывает|выпало):? (?:an? )?(-?\d{1,9}) {1,3}(?:\(|using |on |на )|(-?\d{1,9}) {0,4}([⟵←]) {0,4}(\[[\d ,!]*\] ?)?)$/iu
const UNNAMED =
  /(?:roll|бросок):? {0,4}\[([\d ,]{1,2000})\] {0,4}(?:result|результат|=):? {0,4}(-?\d{1,9})/iu
/** `Восприятие: 8, 3, 10`, alone on its line. Two numbers are as likely to be something else. */
const POOL =
  /^(\s{0,9}\p{L}[\p{L} ()+/-]{0,50}: {0,4})((?:10|[1-9])(?:, ?(?:10|[1-9])){2,40})[.\s]*$/u

interface Tail {
  numbers: number[]
  /** Up to the last number and what closes it. */
  text: string
  /** Nothing else is on the line. */
  isWhole: boolean
}

function readTail(line: string, from: number): Tail {
  const numbers: number[] = []
  let [at, end, hasEquals] = [from, from, false]
  for (;;) {
    PIECE.lastIndex = at
    const [piece, negative, number = negative] = PIECE.exec(line) ?? []
    if (!piece) break
    at += piece.length
    if (number) numbers.push(Number(number))
    if (number || /^(?:[)\]}]|succ|hit|успех)/i.test(piece)) end = at
    // What follows the total is the comment, though it begin with a number.
    const isFace = numbers.length === 1 && MORE_FACES.test(line.slice(at, at + 20))
    if (number && hasEquals && !isFace && /^ ?[,;]|^ - /.test(line.slice(at, at + 3))) break
    hasEquals = piece === '=' || (hasEquals && piece === ' ')
  }
  return { numbers, text: line.slice(from, end), isWhole: at === line.length }
}

function explain(named: Named, numbers: number[], said: string): Working | undefined {
  const { expression, beside, counted } = named
  const [only] = numbers
  const hasTotal = ENDS_IN_TOTAL.test(said.slice(-40))
  const all = [...beside, ...numbers]
  const [term, ...others] = termsOf(expression)
  const isLone = beside.length === 0 && numbers.length === 1 && !counted && !term?.asDigits
  if (!isLone || only === undefined)
    return readWorking(expression, all, { isCount: counted !== '', hasTotal })

  const asTotal = fromTotal(expression, only)
  const isBracketed = /^[\s:=]*[([]/.test(said)
  if (!isBracketed || bonusOf(expression) === 0 || others.length > 0) return asTotal
  const asFace = readWorking(expression, all, { isCount: false, hasTotal: false })
  if (!asFace || asFace.flaw) return asTotal
  return asTotal.flaw
    ? asFace
    : { dice: [], total: only, flaw: { kind: 'faceOrTotal', found: only } }
}

/** Where a roll ends: at a column of one of the lines. */
type Found = Working & { row: number; column: number }

/** The result of the dice named on `lines[row]`, from the rest of that line and from those below. */
function readResult(lines: string[], row: number, named: Named): Found | undefined {
  const line = lines[row] ?? ''
  const first = readTail(line, named.to)
  let { numbers, text: said } = first
  const onLine = numbers.length + named.beside.length
  const working = onLine > 0 ? explain(named, numbers, said) : undefined
  // In prose, dice are followed by numbers that are no result: `8d6, 3 times`.
  const isSound = !working?.flaw || working.flaw.kind === 'faceOrTotal'
  const isSaid =
    SAYS_RESULT.test(said) || (isSound && (onLine > 1 || (first.isWhole && !said.includes(','))))
  let found = working && isSaid ? { ...working, row, column: named.to + said.length } : undefined
  if (!first.isWhole) return found

  let isOpen = onLine === 0 || /[=(+]\s*$/.test(line.slice(-9))
  for (let next = row + 1; next < Math.min(lines.length, row + MOST_LINES); next++) {
    const below = lines[next] ?? ''
    if (!below.trim()) continue
    if (!isOpen && !TOTAL_LINE.test(below)) break
    // Foundry names each kind of dice again above its faces.
    const again =
      onLine === 0 ? /^\s*\d{1,4}d\d{1,7}[a-z\d>=]*(?=[ \d]*$)/.exec(below.slice(0, 40)) : null
    const tail = readTail(below, again?.[0].length ?? 0)
    if (!tail.isWhole && !TOTAL_LINE.test(below)) break
    numbers = [...numbers, ...tail.numbers]
    said += `\n${tail.text}`
    const longer = tail.numbers.length > 0 ? explain(named, numbers, said) : undefined
    const isStated = ENDS_IN_TOTAL.test(said.slice(-40))
    if (longer && (!longer.flaw || isStated || (!found && longer.flaw.kind === 'noFaces')))
      found = { ...longer, row: next, column: (again?.[0].length ?? 0) + tail.text.length }
    if (isStated && tail.numbers.length > 0 && longer && !longer.flaw) break
    isOpen &&= tail.isWhole
  }
  return found
}

/** A roll whose total comes before its dice: `22 ⟵ [7] 1d20 + 15`, `rolled 22 (1d20+15)`. */
function readBackwards(line: string, row: number, at: number) {
  const start = Math.max(0, at - 200)
  const match = TOTAL_BEFORE.exec(line.slice(start, at))
  const named = match && readNamed(line, at - (match[4]?.length ?? 0), Boolean(match[3]))
  if (!match || !named) return undefined
  const total = Number(match[1] ?? match[2])
  const tail = readTail(line, named.to)
  const shown = [...named.beside, ...tail.numbers]
  const working =
    shown.length === 0
      ? fromTotal(named.expression, total)
      : readWorking(named.expression, [...shown, total], {
          isCount: named.counted !== '',
          hasTotal: true,
        })
  const from = start + match.index + (match[1] ? match[0].indexOf(match[1]) : 0)
  return (
    working && {
      named: { ...named, from },
      found: { ...working, row, column: named.to + tail.text.length },
    }
  )
}

function readForwards(lines: string[], row: number, at: number) {
  const named = readNamed(lines[row] ?? '', at)
  const found = named && readResult(lines, row, named)
  return named && { named, found }
}

type Figures = Omit<RollLine, keyof Caption | 'from' | 'to'>
interface Placed {
  figures: Figures
  start: [row: number, column: number]
  end: [row: number, column: number]
}

function figuresOf({ expression, counted }: Named, { dice, total, flaw }: Working): Figures {
  const notation = makeNotation(expression) + counted
  const bonus = bonusOf(expression)
  return { notation, expression, faces: dice.flat(), dice, bonus, total, ...(flaw && { flaw }) }
}

/** `Roll: [7] Result: 22`. A result below the number of dice is a count of successes. */
function readUnnamed(line: string, row: number): Placed | undefined {
  const match = UNNAMED.exec(line)
  if (!match) return undefined
  const [faces, total] = [numbersIn(match[1] ?? ''), Number(match[2])]
  const bonus = faces.length > 1 && total <= faces.length ? 0 : total - sum(faces)
  const dice = faces.map((face) => [face])
  return {
    figures: { notation: '', expression: undefined, faces, dice, bonus, total },
    start: [row, match.index + match[0].indexOf('[')],
    end: [row, match.index + match[0].length],
  }
}

function readPool(line: string, row: number): Placed | undefined {
  const [, label, listed] = POOL.exec(line) ?? []
  if (!label || !listed) return undefined
  const faces = numbersIn(listed)
  const dice = faces.map((face) => [face])
  return {
    figures: { notation: '', expression: undefined, faces, dice, bonus: 0, total: sum(faces) },
    start: [row, label.length],
    end: [row, label.length + listed.length],
  }
}

function placeRolls(lines: string[]): Placed[] {
  const placed: Placed[] = []
  const dice = new RegExp(DICE_WORD)
  for (let row = 0, column = 0; row < lines.length;) {
    const line = lines[row] ?? ''
    dice.lastIndex = column
    const at = dice.exec(line)?.index
    if (at === undefined) {
      const unnamed =
        placed.at(-1)?.end[0] === row ? undefined : (readUnnamed(line, row) ?? readPool(line, row))
      if (unnamed) placed.push(unnamed)
      ;[row, column] = [row + 1, 0]
      continue
    }
    const { named, found } = readBackwards(line, row, at) ?? readForwards(lines, row, at) ?? {}
    if (named && found) {
      const figures = figuresOf(named, found)
      placed.push({ figures, start: [row, named.from], end: [found.row, found.column] })
      const isCommented = /^\s*#/.test(
        lines[found.row]?.slice(found.column, found.column + 9) ?? '',
      )
      ;[row, column] = isCommented ? [found.row + 1, 0] : [found.row, found.column]
    } else column = Math.max(dice.lastIndex, named?.to ?? 0)
  }
  return placed
}

/** Every roll in a text, in order. Dice that are only mentioned, with no result, are none. */
export function findRolls(text: string): RollLine[] {
  // Nothing changes its length, so a place in these lines is a place in the text.
  const lines = text
    .replace(MARKUP, (mark) => ' '.repeat(mark.length))
    .replace(/[−–—]/g, '-')
    .split('\n')
  let length = 0
  const starts = lines.map((line) => (length += line.length + 1) - line.length - 1)

  return placeRolls(lines).map(({ figures, start, end }, index, all) => {
    const [earlier, later] = [all[index - 1]?.end, all[index + 1]?.start]
    const before =
      lines[start[0]]?.slice(earlier?.[0] === start[0] ? earlier[1] : 0, start[1]) ?? ''
    const after = later?.[0] === end[0] ? '' : (lines[end[0]]?.slice(end[1]) ?? '')
    const { takesBefore, takesAfter, ...caption } = captionOf(before, after)
    return {
      ...figures,
      ...caption,
      from: (starts[start[0]] ?? 0) + start[1] - (takesBefore ? before.length : 0),
      to: (starts[end[0]] ?? 0) + end[1] + (takesAfter ? after.length : 0),
    }
  })
}

import {
  apply,
  DICE_LIMITS,
  leavesOf,
  type DiceTerm,
  type Expression,
} from '@rules/dice/expression'
import { rollDice } from '@rules/dice/roll'

/** What is wrong with a roll's line in itself, whatever it was meant for. */
export type Flaw =
  | { kind: 'badSum'; found: number; wanted: number }
  | { kind: 'badFace'; face: number; sides: number }
  | { kind: 'noFaces'; total: number }
  | { kind: 'faceOrTotal'; found: number }

export interface Working {
  /** The throws of each die: more than one where it exploded. */
  dice: number[][]
  total: number
  flaw?: Flaw
}

/** The forum shows an exploded die as one sum: 23 is two tens and a three. */
export function unfolded(value: number, { sides, explodes }: DiceTerm): number[] | undefined {
  if (value === 0 && (sides === 100 || sides === 10)) return [sides]
  if (value >= 1 && value <= sides) return [value]
  const isChain =
    explodes && value > sides && value % sides !== 0 && value < DICE_LIMITS.explosions * sides
  return isChain
    ? [...Array<number>(Math.floor(value / sides)).fill(sides), value % sides]
    : undefined
}

/** A chain that was cut short adds nothing more. */
export function totalOf(expression: Expression, faces: number[]): number {
  let next = 0
  return rollDice(expression, () => faces[next++] ?? 0).total
}

/** One way in which rollers set out their numbers. */
interface Layout {
  total: 'last' | 'first' | 'none'
  /** The bonus stands among the faces. */
  constants: boolean
  /** Each kind of dice is led by its own sum, as in Foundry. */
  subtotals: boolean
  /** An exploded die is one sum, or its throws are listed: in any order, or with the highest last. */
  chains: 'sums' | 'throws' | 'rising'
}

const LAYOUTS: Layout[] = (['last', 'first', 'none'] as const).flatMap((total) =>
  [
    { constants: true, subtotals: false },
    { constants: false, subtotals: false },
    { constants: false, subtotals: true },
  ].flatMap((parts) =>
    (['sums', 'throws', 'rising'] as const).map((chains) => ({ total, ...parts, chains })),
  ),
)

/** Takes the dice of one term off the front of `values`. */
function takeDice(values: number[], term: DiceTerm, { chains }: Layout): number[][] | undefined {
  const { count, sides } = term
  if (term.asDigits && (values[0] ?? 0) > sides)
    return Array.from(String(values.shift()), (digit) => [Number(digit)])
  if (values.length < count) return undefined
  if (!term.explodes || chains === 'sums')
    return values.splice(0, count).map((value) => unfolded(value, term) ?? [value])

  const dice: number[][] = []
  while (dice.length < count) {
    const length = values.findIndex((value) => value !== sides) + 1
    if (length === 0) return undefined
    dice.push(values.splice(0, length))
  }
  while (chains === 'rising' && values[0] === sides) dice.at(-1)?.unshift(...values.splice(0, 1))
  return dice
}

function readAs(layout: Layout, expression: Expression, numbers: number[], isCount: boolean) {
  const stated = { last: numbers.at(-1), first: numbers[0], none: undefined }[layout.total]
  const values = numbers
    .slice(layout.total === 'first' ? 1 : 0, layout.total === 'last' ? -1 : undefined)
    .map(Math.abs)
  const dice: number[][] = []
  let flaw: Flaw | undefined
  for (const leaf of leavesOf(expression)) {
    if (leaf.kind === 'number') {
      if (layout.constants && values.shift() !== leaf.value) return undefined
      continue
    }
    const subtotal = layout.subtotals ? values.shift() : undefined
    const taken = takeDice(values, leaf, layout)
    if (!taken) return undefined
    if (layout.subtotals && !isCount && subtotal !== totalOf(leaf, taken.flat())) return undefined
    const face = taken.flat().find((each) => each < 1 || each > leaf.sides)
    if (face !== undefined) flaw ??= { kind: 'badFace', face, sides: leaf.sides }
    dice.push(...taken)
  }
  if (values.length > 0) return undefined
  const wanted = totalOf(expression, dice.flat())
  const total = stated ?? wanted
  // Successes are not counted again, but there cannot be more of them than throws and bonus.
  const fits = isCount
    ? total <= dice.flat().length + Math.max(0, bonusOf(expression))
    : total === wanted
  if (stated !== undefined && !fits) flaw ??= { kind: 'badSum', found: total, wanted }
  return { dice, total, ...(flaw && { flaw }) }
}

/** What the numbers of an expression add to its dice. */
export function bonusOf(node: Expression): number {
  if (node.kind === 'operation')
    return apply(node.operator, bonusOf(node.left), bonusOf(node.right))
  if (node.kind === 'negation') return 0 - bonusOf(node.operand)
  if (node.kind === 'brackets') return bonusOf(node.inner)
  return node.kind === 'number' ? node.value : 0
}

/** With one die, the total tells the face. */
export function fromTotal(expression: Expression, total: number): Working {
  const [term, ...others] = leavesOf(expression).filter((leaf) => leaf.kind === 'dice')
  const step = totalOf(expression, [1]) - bonusOf(expression)
  if (term?.count !== 1 || others.length > 0 || step === 0)
    return { dice: [], total, flaw: { kind: 'noFaces', total } }
  const face = (total - bonusOf(expression)) / step
  const throws = Number.isInteger(face) && (face !== 0 || total === 0) && unfolded(face, term)
  return throws
    ? { dice: [throws], total: totalOf(expression, throws) }
    : { dice: [], total, flaw: { kind: 'badFace', face, sides: term.sides } }
}

/**
 * Finds which of a line's numbers are faces, by trying each layout until the arithmetic holds.
 * If it holds in none, the first that has a place for every number says what is wrong.
 */
export function readWorking(
  expression: Expression,
  numbers: number[],
  { isCount, hasTotal }: { isCount: boolean; hasTotal: boolean },
): Working | undefined {
  let flawed: Working | undefined
  for (const layout of LAYOUTS) {
    if (hasTotal && layout.total === 'none') continue
    const working = readAs(layout, expression, numbers, isCount)
    if (working && !working.flaw) return working
    flawed ??= working
  }
  return flawed
}

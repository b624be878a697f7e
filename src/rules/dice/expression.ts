export type Comparison = '>=' | '>' | '<=' | '<' | '='

export interface DiceTerm {
  kind: 'dice'
  count: number
  sides: number
  /** A die that shows its highest face is rolled again and added to itself. */
  explodes: boolean
  keep?: { end: 'highest' | 'lowest'; count: number }
  /** The result is how many throws meet it. An exploded die's throws each count by themselves. */
  success?: { when: Comparison; face: number }
  /** The dice are the digits of one number, as in `d66`. */
  asDigits?: true
}

export type Operator = '+' | '-' | '*'

export type Expression =
  | DiceTerm
  | { kind: 'number'; value: number }
  | { kind: 'negation'; operand: Expression }
  | { kind: 'brackets'; inner: Expression }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression }

export const DICE_LIMITS = {
  characters: 200,
  dice: 1000,
  sides: 1_000_000,
  /** Extra throws of one exploding die. */
  explosions: 100,
  /** The size of any number and of any possible result. */
  magnitude: 1_000_000_000_000,
} as const

export const die = (sides: number): DiceTerm => ({ kind: 'dice', count: 1, sides, explodes: false })

export const D66: DiceTerm = { ...die(6), count: 2, asDigits: true }

export function isSuccess(
  shown: number,
  { when, face }: NonNullable<DiceTerm['success']>,
): boolean {
  if (shown === face) return when.endsWith('=')
  return when.startsWith(shown > face ? '>' : '<')
}

/** Its dice and numbers, from left to right. */
export function leavesOf(node: Expression): Extract<Expression, { kind: 'dice' | 'number' }>[] {
  if (node.kind === 'dice' || node.kind === 'number') return [node]
  if (node.kind === 'operation') return [...leavesOf(node.left), ...leavesOf(node.right)]
  return leavesOf(node.kind === 'negation' ? node.operand : node.inner)
}

export const termsOf = (node: Expression): DiceTerm[] =>
  leavesOf(node).filter((leaf) => leaf.kind === 'dice')

export function apply(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right
  // Adding zero turns the -0 of `0 * -1` into 0.
  return operator === '-' ? left - right : left * right + 0
}

/** The canonical spelling, which `parseDice` reads back. */
export function makeNotation(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return String(expression.value)
    case 'negation':
      return `-${makeNotation(expression.operand)}`
    case 'brackets':
      return `(${makeNotation(expression.inner)})`
    case 'operation':
      return makeNotation(expression.left) + expression.operator + makeNotation(expression.right)
    case 'dice': {
      const { count, sides, explodes, keep, success, asDigits } = expression
      if (asDigits) return 'd66'
      const kept = keep ? `k${keep.end === 'highest' ? 'h' : 'l'}${keep.count}` : ''
      const counted = success ? success.when + String(success.face) : ''
      return `${count}d${sides}${explodes ? '!' : ''}${kept}${counted}`
    }
  }
}

import { D66, DICE_LIMITS, type Comparison, type DiceTerm, type Expression } from './expression'

export type DiceMistake =
  | 'empty'
  | 'tooLong'
  | 'expectedValue'
  | 'expectedSides'
  | 'expectedOperator'
  | 'unclosedBracket'
  | 'noDice'
  | 'tooManyDice'
  | 'noSides'
  | 'tooManySides'
  | 'endlessExplosion'
  | 'badKeep'
  | 'expectedFace'
  | 'keepAndCount'
  | 'tooLarge'

export class NotationError extends Error {
  constructor(
    readonly mistake: DiceMistake,
    /** The offending character's index, from 0. */
    readonly position: number,
  ) {
    super(`${mistake} at ${position}`)
  }
}

const MINUS = /[-−–—]/y
const TIMES = /[*×·xх]/iy
const DIE_LETTER = /[dкд]/iy
/** With a count before it, `1d66`, it is a die of 66 sides, which a list of 66 rows needs. */
const TENS_AND_ONES = /[dкд]66(?![\d!ek<>=≥≤])/iy
/** The forum puts a backslash before it, and Foundry `cs`. */
const COMPARISON = /\s*(?:\\|cs)?(?:[<>]=?|[=≥≤])\s*/iy

/** Reads dice notation, or throws a `NotationError` that points at the mistake. */
export function parseDice(text: string): Expression {
  if (text.length > DICE_LIMITS.characters) {
    throw new NotationError('tooLong', DICE_LIMITS.characters)
  }
  if (text.trim() === '') throw new NotationError('empty', 0)
  return new Parser(text).whole()
}

class Parser {
  private position = 0
  private diceSoFar = 0

  constructor(private readonly text: string) {}

  whole(): Expression {
    const expression = this.sum()
    if (this.position < this.text.length) this.fail('expectedOperator')
    if (largest(expression) > DICE_LIMITS.magnitude) this.fail('tooLarge', 0)
    return expression
  }

  private sum(): Expression {
    let left = this.product()
    for (;;) {
      const operator = this.take(/\+/y) ? '+' : this.take(MINUS) ? '-' : undefined
      if (!operator) return left
      left = { kind: 'operation', operator, left, right: this.product() }
    }
  }

  private product(): Expression {
    let left = this.factor()
    while (this.take(TIMES)) left = { kind: 'operation', operator: '*', left, right: this.factor() }
    return left
  }

  private factor(): Expression {
    this.take(/\s*/y)
    const start = this.position
    let factor: Expression
    if (this.take(MINUS)) {
      factor = { kind: 'negation', operand: this.factor() }
    } else if (this.take(/\(/y)) {
      factor = { kind: 'brackets', inner: this.sum() }
      if (this.position === this.text.length) this.fail('unclosedBracket', start)
      if (!this.take(/\)/y)) this.fail('expectedOperator')
    } else if (this.take(TENS_AND_ONES)) {
      this.countDice(D66.count, start)
      factor = D66
    } else {
      const value = this.number()
      if (this.take(DIE_LETTER)) factor = this.dice(value ?? 1, start)
      else factor = { kind: 'number', value: value ?? this.fail('expectedValue') }
    }
    this.take(/\s*/y)
    return factor
  }

  private countDice(count: number, start: number): void {
    if (count === 0) this.fail('noDice', start)
    this.diceSoFar += count
    if (this.diceSoFar > DICE_LIMITS.dice) this.fail('tooManyDice', start)
  }

  private dice(count: number, start: number): DiceTerm {
    this.countDice(count, start)
    const sidesAt = this.position
    const sides = this.take(/%/y) ? 100 : (this.number() ?? this.fail('expectedSides'))
    if (sides === 0) this.fail('noSides', sidesAt)
    if (sides > DICE_LIMITS.sides) this.fail('tooManySides', sidesAt)

    const explodes = Boolean(this.take(/[!e]/iy))
    if (explodes && sides === 1) this.fail('endlessExplosion', this.position - 1)

    const keep = this.keep(count)
    const successAt = this.position
    const success = this.success()
    if (keep && success) this.fail('keepAndCount', successAt)
    return {
      kind: 'dice',
      count,
      sides,
      explodes,
      ...(keep && { keep }),
      ...(success && { success }),
    }
  }

  private keep(count: number): DiceTerm['keep'] {
    const keepAt = this.position
    const keep = this.take(/k[hl]?/iy)?.toLowerCase()
    if (!keep) return undefined
    const kept = this.number() ?? 1
    if (kept === 0 || kept > count) this.fail('badKeep', keepAt)
    return { end: keep === 'kl' ? 'lowest' : 'highest', count: kept }
  }

  private success(): DiceTerm['success'] {
    const sign = this.take(COMPARISON)?.replace('≥', '>=').replace('≤', '<=')
    if (!sign) return undefined
    const when = sign.replace(/[^<>=]/g, '') as Comparison
    return { when, face: this.number() ?? this.fail('expectedFace') }
  }

  private number(): number | undefined {
    const start = this.position
    const digits = this.take(/\d+/y)
    if (digits === undefined) return undefined
    return Number(digits) > DICE_LIMITS.magnitude ? this.fail('tooLarge', start) : Number(digits)
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position
    const match = pattern.exec(this.text)?.[0]
    this.position += match?.length ?? 0
    return match
  }

  private fail(mistake: DiceMistake, position = this.position): never {
    throw new NotationError(mistake, position)
  }
}

/** A bound on the size of the result and of every step on the way to it. */
function largest(expression: Expression): number {
  switch (expression.kind) {
    case 'number':
      return Math.max(1, expression.value)
    case 'negation':
      return largest(expression.operand)
    case 'brackets':
      return largest(expression.inner)
    case 'dice': {
      if (expression.asDigits) return 66
      const throws = expression.explodes ? DICE_LIMITS.explosions + 1 : 1
      return expression.count * expression.sides * throws
    }
    case 'operation': {
      const [left, right] = [largest(expression.left), largest(expression.right)]
      return expression.operator === '*' ? left * right : left + right
    }
  }
}

export function isNotation(text: string): boolean {
  try {
    return Boolean(parseDice(text))
  } catch (error) {
    if (error instanceof NotationError) return false
    throw error
  }
}

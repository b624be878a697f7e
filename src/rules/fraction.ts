/** An exact ratio in lowest terms, with a positive denominator. */
export type Fraction = readonly [numerator: number, denominator: number]

export const ZERO: Fraction = [0, 1]
export const ONE: Fraction = [1, 1]

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b))

export function fraction(numerator: number, denominator = 1): Fraction {
  const common = gcd(numerator, denominator)
  return [numerator / common, denominator / common]
}

export function add([a, b]: Fraction, [c, d]: Fraction): Fraction {
  const common = gcd(b, d)
  return fraction(a * (d / common) + c * (b / common), (b / common) * d)
}

export const subtract = (left: Fraction, [c, d]: Fraction): Fraction => add(left, [-c, d])
export const multiply = ([a, b]: Fraction, [c, d]: Fraction): Fraction => fraction(a * c, b * d)
export const isNegative = ([numerator]: Fraction): boolean => numerator < 0
export const toNumber = ([numerator, denominator]: Fraction): number => numerator / denominator

/** Gekokujo's only rounding: a half goes up, so -2.5 becomes -2. Exact for whole numbers. */
export const divide = (dividend: number, divisor: number): number =>
  Math.floor((2 * dividend + divisor) / (2 * divisor))

export const half = (value: number): number => divide(value, 2)

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value))

/** The remainder that is never negative, unlike `%`. */
export const modulo = (value: number, divisor: number): number =>
  ((value % divisor) + divisor) % divisor

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

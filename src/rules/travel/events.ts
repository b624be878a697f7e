import { clamp, sum } from '../arithmetic'

export const EVENT_DIE = 20

/** The chance that the event die shows `eventFrom` or more. */
export const eventChance = (eventFrom: number): number =>
  clamp(EVENT_DIE - eventFrom + 1, 0, EVENT_DIE) / EVENT_DIE

export const chanceOfAny = (chances: number[]): number =>
  1 - chances.reduce((quiet, chance) => quiet * (1 - chance), 1)

export const totalWeight = (rows: readonly { weight: number }[]): number =>
  sum(rows.map((row) => row.weight))

/** The row that a face of a die with `totalWeight` sides lands on. */
export function rowAt<Row extends { weight: number }>(rows: Row[], face: number): Row | undefined {
  let reached = 0
  return rows.find((row) => (reached += row.weight) >= face)
}

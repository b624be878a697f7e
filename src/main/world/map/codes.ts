import { refuse } from '@api/base/errors'
import { MAX_CODE } from '@api/world/map-cells'
import { range } from '@rules/arithmetic'

/** The lowest number that no terrain, or no zone, has in the cells. */
export function freeCode(taken: { code: number }[]): number {
  const codes = new Set(taken.map(({ code }) => code))
  const index = range(MAX_CODE).find((each) => !codes.has(each + 1))
  return (index ?? refuse('limitReached', { limit: MAX_CODE })) + 1
}

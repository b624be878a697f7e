import type { Expression } from '@rules/dice/expression'

/** For a pool whose highest face brings another die: that face and, once it is up, the dice left. */
export function explosionsOf(pool: Expression, typed: number[]) {
  if (pool.kind !== 'dice' || !pool.explodes) return undefined
  const { count, sides } = pool
  const extra = typed.filter((face) => face === sides).length
  return { sides, n: extra > 0 ? count + extra - typed.length : 0 }
}

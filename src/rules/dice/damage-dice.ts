import type { Expression } from './expression'
import { NotationError, parseDice } from './parse'

function sidesIn(node: Expression): number[] | undefined {
  if (node.kind === 'dice' && !node.keep && !node.explodes)
    return Array<number>(node.count).fill(node.sides)
  if (node.kind !== 'operation' || node.operator !== '+') return undefined
  const [left, right] = [sidesIn(node.left), sidesIn(node.right)]
  return left && right && [...left, ...right]
}

/** The sides of each die in a plain sum of dice; `undefined` for anything else. */
export function readDamageDice(text: string): number[] | undefined {
  try {
    return text.trim() ? sidesIn(parseDice(text)) : []
  } catch (error) {
    if (error instanceof NotationError) return undefined
    throw error
  }
}

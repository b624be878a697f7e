import type { Expression } from './expression'
import { isNotation, parseDice } from './parse'

export interface DamageDice {
  /** Of each die. */
  sides: number[]
  flat: number
}

function partsOf(node: Expression): DamageDice | undefined {
  if (node.kind === 'number') return { sides: [], flat: node.value }
  if (node.kind === 'dice' && !node.keep && !node.explodes && !node.success && !node.asDigits)
    return { sides: Array<number>(node.count).fill(node.sides), flat: 0 }
  if (node.kind !== 'operation' || node.operator === '*') return undefined
  const [left, right] = [partsOf(node.left), partsOf(node.right)]
  if (!left || !right) return undefined
  if (node.operator === '+')
    return { sides: [...left.sides, ...right.sides], flat: left.flat + right.flat }
  return right.sides.length === 0 ? { ...left, flat: left.flat - right.flat } : undefined
}

/** A plain sum of dice with a number added, as in `1d8+3`; `undefined` for anything else. */
export function readDamageDice(text: string): DamageDice | undefined {
  if (!text.trim()) return { sides: [], flat: 0 }
  const dice = isNotation(text) ? partsOf(parseDice(text)) : undefined
  return dice && dice.sides.length > 0 && Math.abs(dice.flat) < 10_000 ? dice : undefined
}

import { apply, DICE_LIMITS, type Expression } from './expression'

/** The least and the greatest total. */
export function boundsOf(node: Expression): [least: number, most: number] {
  switch (node.kind) {
    case 'number':
      return [node.value, node.value]
    case 'brackets':
      return boundsOf(node.inner)
    case 'negation': {
      const [least, most] = boundsOf(node.operand)
      return [0 - most, 0 - least]
    }
    case 'operation': {
      const corners = boundsOf(node.left).flatMap((left) =>
        boundsOf(node.right).map((right) => apply(node.operator, left, right)),
      )
      return [Math.min(...corners), Math.max(...corners)]
    }
    case 'dice': {
      const count = node.keep?.count ?? node.count
      return [count, count * node.sides * (node.explodes ? 1 + DICE_LIMITS.explosions : 1)]
    }
  }
}

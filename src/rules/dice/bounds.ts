import { clamp } from '../arithmetic'
import { apply, DICE_LIMITS, isSuccess, type DiceTerm, type Expression } from './expression'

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
      if (node.asDigits) return [11, 66]
      if (node.success) return successBounds(node, node.success)
      const count = node.keep?.count ?? node.count
      return [count, count * node.sides * (node.explodes ? 1 + DICE_LIMITS.explosions : 1)]
    }
  }
}

function successBounds(
  { count, sides, explodes }: DiceTerm,
  success: NonNullable<DiceTerm['success']>,
): [least: number, most: number] {
  const last = explodes ? sides - 1 : sides
  const ends = [1, clamp(success.face, 1, last), last].map((face) =>
    Number(isSuccess(face, success)),
  )
  const chain = explodes && isSuccess(sides, success) ? DICE_LIMITS.explosions : 0
  return [count * Math.min(...ends), count * (Math.max(...ends) + chain)]
}

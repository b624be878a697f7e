import { sum } from '@rules/arithmetic'
import { termsOf } from '@rules/dice/expression'
import type { RollLine } from '../roll-lines'
import { totalOf } from '../roll-working'

const AMOUNT = /урон|поврежд|дамаг|лечени|damage|dmg|heal/i
/** In checks and pools, each face has a meaning of its own. */
const TELLING_SIDES = [10, 20]

/** Faces for a plain sum that is given only as its total, if its dice can give that. */
export function facesForTotal({ flaw, expression, notation, total, comment }: RollLine) {
  if (flaw?.kind !== 'noFaces' || !expression || /[<>=]/.test(notation)) return undefined
  const terms = termsOf(expression)
  if (terms.some(({ explodes, keep, asDigits }) => explodes || keep || asDigits)) return undefined
  const dice = terms.flatMap(({ count, sides }) => Array<number>(count).fill(sides))
  if (!AMOUNT.test(comment) && dice.some((sides) => TELLING_SIDES.includes(sides))) return undefined

  let left = total - totalOf(expression, Array<number>(dice.length).fill(1))
  let room = sum(dice) - dice.length
  if (left < 0 || left > room) return undefined
  const faces = dice.map((sides) => {
    const share = room > 0 ? Math.round((left * (sides - 1)) / room) : 0
    left -= share
    room -= sides - 1
    return share + 1
  })
  return totalOf(expression, faces) === total ? faces : undefined
}

import { readDice } from '@api/base/dice'
import type { Damage } from '@api/kaminohikari/wounds'
import { die, type Expression } from '@rules/dice/expression'

/** A blow's own dice with those that effects add; `null` where there are none at all. */
export function damageRollOf({ dice, die: sides, extra }: Damage): Expression | null {
  const own = dice.value > 0 ? [{ ...die(sides), count: dice.value }] : []
  const [first, ...rest] = [...own, ...extra.map((each) => readDice(each.dice))]
  if (!first) return null
  return rest.reduce<Expression>(
    (left, right) => ({ kind: 'operation', operator: '+', left, right }),
    first,
  )
}

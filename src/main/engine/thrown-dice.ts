import { termsOf, type Expression } from '@rules/dice/expression'

/** A die that a player threw; more than one face where it exploded. */
export interface ThrownDie {
  sides: number | null
  faces: number[]
}

/**
 * Deals a player's dice out to a roll, die by die. So an explosion that the player made and the
 * roll does not, or the other way round, never shifts a face to another die.
 */
export function dealerOf(dice: ThrownDie[], expression: Expression) {
  const left = [...dice]
  const exploding = termsOf(expression).flatMap(({ sides, explodes }) => (explodes ? sides : []))
  let chain: number[] | undefined

  return {
    /** `undefined` where the player threw no such die. */
    next(sides: number): number | undefined {
      if (chain) return chain.shift()
      const index = left.findIndex(
        (die) => (die.sides ?? sides) === sides && die.faces.every((face) => face <= sides),
      )
      chain = index < 0 ? [] : [...(left.splice(index, 1)[0]?.faces ?? [])]
      return chain.shift()
    },
    /** Is told the face that the roll took, wherever that came from. */
    shown(face: number, sides: number): void {
      if (face !== sides || !exploding.includes(sides)) chain = undefined
    },
  }
}

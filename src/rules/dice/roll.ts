import { range, sum } from '../arithmetic'
import {
  apply,
  DICE_LIMITS,
  isSuccess,
  makeNotation,
  type DiceTerm,
  type Expression,
} from './expression'

export type ThrowDie = (sides: number) => number

interface RolledDie {
  sides: number
  /** More than one where the die exploded. */
  faces: number[]
  kept: boolean
}

export interface Roll {
  notation: string
  total: number
  dice: RolledDie[]
  /** The expression with faces in place of dice: `(3 + 5) + 2`. Dropped dice are in `[ ]`, and a success has a tick. */
  working: string
}

const SIGNS = { '+': '+', '-': '−', '*': '×' } as const

export function rollDice(expression: Expression, throwDie: ThrowDie): Roll {
  const dice: RolledDie[] = []

  function evaluate(node: Expression): [total: number, working: string] {
    switch (node.kind) {
      case 'number':
        return [node.value, String(node.value)]
      case 'negation': {
        const [total, working] = evaluate(node.operand)
        return [0 - total, `−${working}`]
      }
      case 'brackets': {
        const [total, working] = evaluate(node.inner)
        return [total, `(${working})`]
      }
      case 'operation': {
        const [left, leftWorking] = evaluate(node.left)
        const [right, rightWorking] = evaluate(node.right)
        const working = `${leftWorking} ${SIGNS[node.operator]} ${rightWorking}`
        return [apply(node.operator, left, right), working]
      }
      case 'dice': {
        const rolled = rollTerm(node, throwDie)
        dice.push(...rolled)
        return readTerm(node, rolled)
      }
    }
  }

  const [total, working] = evaluate(expression)
  return { notation: makeNotation(expression), total, dice, working }
}

function rollTerm({ count, sides, explodes, keep }: DiceTerm, throwDie: ThrowDie): RolledDie[] {
  const dice = range(count).map(() => {
    const faces = [throwDie(sides)]
    while (explodes && faces.at(-1) === sides && faces.length <= DICE_LIMITS.explosions) {
      faces.push(throwDie(sides))
    }
    return { sides, faces, kept: true }
  })
  if (keep) {
    const direction = keep.end === 'highest' ? -1 : 1
    const bestFirst = dice.toSorted((a, b) => direction * (sum(a.faces) - sum(b.faces)))
    for (const dropped of bestFirst.slice(keep.count)) dropped.kept = false
  }
  return dice
}

function readTerm(
  { success, asDigits }: DiceTerm,
  dice: RolledDie[],
): [total: number, working: string] {
  const faces = dice.flatMap((each) => (each.kept ? each.faces : []))
  if (asDigits) return [Number(faces.join('')), `(${faces.join(', ')})`]
  if (!success) return [sum(faces), showDice(dice)]
  const ticked = (face: number) => `${face}${isSuccess(face, success) ? '✓' : ''}`
  const shown = dice.map((each) => each.faces.map(ticked).join('!, '))
  return [faces.filter((face) => isSuccess(face, success)).length, `(${shown.join(', ')})`]
}

function showDice(dice: RolledDie[]): string {
  const shown = dice.map(({ faces, kept }) =>
    kept ? faces.join('! + ') : `[${faces.join('! + ')}]`,
  )
  const text = shown.join(' + ')
  return text.includes('+') ? `(${text})` : text
}

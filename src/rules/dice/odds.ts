import {
  apply,
  DICE_LIMITS,
  isSuccess,
  type DiceTerm,
  type Expression,
  type Operator,
} from './expression'

export interface Outcome {
  total: number
  chance: number
}

export interface Odds {
  /** Every total that can come up, lowest first. */
  outcomes: Outcome[]
  mean: number
  /** Exploding dice have no highest total; chains rarer than `negligible` are left out. */
  unbounded: boolean
}

const ODDS_LIMITS = {
  /** The span from the lowest total to the highest. */
  span: 1_000_000,
  steps: 100_000_000,
  negligible: 1e-15,
} as const

export class OddsTooLargeError extends Error {}

/** `chances[i]` is the chance of the total `lowest + i`. */
interface Distribution {
  lowest: number
  chances: Float64Array
}

/** Works the distribution out in full; nothing is sampled. */
export function oddsOf(expression: Expression): Odds {
  const calculator = new Calculator()
  const outcomes = outcomesOf(calculator.distribution(expression))
  const mean = outcomes.reduce((total, outcome) => total + outcome.total * outcome.chance, 0)
  return { outcomes, mean, unbounded: calculator.unbounded }
}

function outcomesOf({ lowest, chances }: Distribution): Outcome[] {
  const outcomes: Outcome[] = []
  chances.forEach((chance, index) => {
    if (chance > 0) outcomes.push({ total: lowest + index, chance })
  })
  return outcomes
}

const certain = (total: number): Distribution => ({ lowest: total, chances: Float64Array.of(1) })

function blank(lowest: number, highest: number): Distribution {
  if (highest - lowest >= ODDS_LIMITS.span) throw new OddsTooLargeError()
  return { lowest, chances: new Float64Array(highest - lowest + 1) }
}

function addChance({ lowest, chances }: Distribution, total: number, chance: number): void {
  chances[total - lowest] = (chances[total - lowest] ?? 0) + chance
}

class Calculator {
  unbounded = false
  private steps = 0

  distribution(node: Expression): Distribution {
    switch (node.kind) {
      case 'number':
        return certain(node.value)
      case 'brackets':
        return this.distribution(node.inner)
      case 'negation':
        return this.combine('-', certain(0), this.distribution(node.operand))
      case 'operation':
        return this.combine(
          node.operator,
          this.distribution(node.left),
          this.distribution(node.right),
        )
      case 'dice':
        if (node.asDigits) return this.digits(node)
        return node.keep ? this.keptDice(node, node.keep) : this.allDice(node)
    }
  }

  private spend(steps: number): void {
    this.steps += steps
    if (this.steps > ODDS_LIMITS.steps) throw new OddsTooLargeError()
  }

  private combine(operator: Operator, left: Distribution, right: Distribution): Distribution {
    const ends = ({ lowest, chances }: Distribution) => [lowest, lowest + chances.length - 1]
    const corners = ends(left).flatMap((a) => ends(right).map((b) => apply(operator, a, b)))
    const result = blank(Math.min(...corners), Math.max(...corners))
    const rights = outcomesOf(right)
    this.spend(left.chances.length * rights.length)
    left.chances.forEach((chance, index) => {
      if (chance === 0) return
      for (const other of rights) {
        addChance(result, apply(operator, left.lowest + index, other.total), chance * other.chance)
      }
    })
    return result
  }

  private digits(term: DiceTerm): Distribution {
    const one = this.oneDie(term)
    return this.combine('+', this.combine('*', one, certain(10)), one)
  }

  private oneDie({ sides, explodes, success }: DiceTerm): Distribution {
    this.unbounded ||= explodes && (!success || isSuccess(sides, success))
    const needed = Math.ceil(Math.log(ODDS_LIMITS.negligible) / Math.log(1 / sides))
    const throws = explodes ? Math.min(needed, DICE_LIMITS.explosions) : 1
    if (success) {
      this.spend(sides)
      return successesOfDie(sides, explodes ? throws : 0, success)
    }
    const result = blank(1, sides * throws)
    for (let total = 1; total <= sides * throws; total++) {
      if (!explodes || total % sides !== 0) {
        addChance(result, total, 1 / sides ** Math.ceil(total / sides))
      }
    }
    return result
  }

  private allDice(term: DiceTerm): Distribution {
    const one = this.oneDie(term)
    // Checked ahead, so that a refusal is quick.
    if ((term.count * (term.count - 1) * one.chances.length ** 2) / 2 > ODDS_LIMITS.steps) {
      throw new OddsTooLargeError()
    }
    let result = one
    for (let added = 1; added < term.count; added++) result = this.combine('+', result, one)
    return result
  }

  /**
   * Deals out the faces from best to worst. `dealt[n]` holds the kept sums of the ways in which
   * exactly n dice show a better face than the one in hand.
   */
  private keptDice(term: DiceTerm, keep: NonNullable<DiceTerm['keep']>): Distribution {
    const faces = outcomesOf(this.oneDie(term))
    const highest = (faces.at(-1)?.total ?? 0) * keep.count
    this.spend(faces.length * keep.count * (term.count + highest * keep.count))
    if (keep.end === 'highest') faces.reverse()

    const result = blank(0, highest)
    const remaining = remainingChances(faces)
    let dealt = [certain(0)]
    faces.forEach((face, index) => {
      const next = Array.from({ length: keep.count }, (_, n) =>
        blank(0, (n * highest) / keep.count),
      )
      dealt.forEach((sums, n) => {
        const showing = binomial(term.count - n, face.chance / (remaining[index] ?? 1))
        const wanted = keep.count - n
        const enough = showing.slice(wanted).reduce((a, b) => a + b, 0)
        for (let k = 0; k <= wanted; k++) {
          const weight = k === wanted ? enough : (showing[k] ?? 0)
          const target = next[n + k] ?? result
          sums.chances.forEach((chance, total) => {
            if (chance > 0) addChance(target, total + k * face.total, chance * weight)
          })
        }
      })
      dealt = next
    })
    return result
  }
}

/** A chain is some highest faces, fewer than `chain`, and then a lower one. With 0, none explodes. */
function successesOfDie(
  sides: number,
  chain: number,
  success: NonNullable<DiceTerm['success']>,
): Distribution {
  const lastFaces = chain > 0 ? sides - 1 : sides
  let good = 0
  for (let face = 1; face <= lastFaces; face++) if (isSuccess(face, success)) good++
  const [throws, eachHighest] = [Math.max(1, chain), Number(isSuccess(sides, success))]
  const result = blank(0, (throws - 1) * eachHighest + 1)
  for (let highest = 0; highest < throws; highest++) {
    const chance = 1 / sides ** (highest + 1)
    addChance(result, highest * eachHighest, chance * (lastFaces - good))
    addChance(result, highest * eachHighest + 1, chance * good)
  }
  return result
}

/** The chance of each face or a later one, summed from the far end to keep small values precise. */
function remainingChances(faces: Outcome[]): number[] {
  let total = 0
  return faces
    .toReversed()
    .map(({ chance }) => (total += chance))
    .reverse()
}

/** The chances of 0 to `trials` successes. */
function binomial(trials: number, chance: number): number[] {
  if (chance >= 1) return Array.from({ length: trials + 1 }, (_, k) => (k === trials ? 1 : 0))
  let logChance = trials * Math.log1p(-chance)
  return Array.from({ length: trials + 1 }, (_, k) => {
    const result = Math.exp(logChance)
    logChance += Math.log(((trials - k) / (k + 1)) * (chance / (1 - chance)))
    return result
  })
}

import type { TypedDice } from '@api/base/contract'
import { refuse } from '@api/base/errors'
import type { LedgerRoll, RollReason } from '@api/story/history'
import { makeNotation, type Expression } from '@rules/dice/expression'
import { rollDice, type Roll, type ThrowDie } from '@rules/dice/roll'
import type { Dice } from './context'
import { dealerOf, type ThrownDie } from './thrown-dice'

export interface DiceSources {
  typed?: TypedDice | undefined
  askForDice?: boolean | undefined
  /** On a replay, what the key showed before. */
  recall?: ((key: string, sides: number) => LedgerRoll | undefined) | undefined
  throwDie: ThrowDie
}

/** The dice of one step: typed, else recalled, else a player's, else thrown. */
export class StepDice implements Dice {
  readonly rolls: LedgerRoll[] = []
  /** By the key under which each roll is typed. */
  readonly reasons: Record<string, RollReason> = {}
  private readonly typed: Map<string, number[]>
  /** The same rolls by size and key. A year of patrols is one step with thousands. */
  private readonly entries = new Map<string, LedgerRoll>()
  private readonly provided = new Map<string, ThrownDie[]>()

  constructor(
    private readonly origin: string,
    private readonly sources: DiceSources,
  ) {
    this.typed = new Map(Object.entries(structuredClone(sources.typed ?? {})))
  }

  own(name: string, expression: Expression, reason: RollReason): Roll {
    return this.roll(`${this.origin}/${name}`, name, expression, reason)
  }

  world(key: string, expression: Expression, reason: RollReason): Roll {
    return this.roll(key, key, expression, reason)
  }

  provide(name: string, dice: ThrownDie[]): void {
    this.provided.set(name, dice)
  }

  wasTyped(name: string): boolean {
    return this.rolls.some(({ key, typed }) => typed && key === `${this.origin}/${name}`)
  }

  /** A typed face that no roll took is a mistake, and is never dropped in silence. */
  refuseLeftovers(): void {
    for (const [key, faces] of this.typed) if (faces.length > 0) refuse('unusedDice', { key })
  }

  private roll(key: string, typedAs: string, expression: Expression, reason: RollReason): Roll {
    this.reasons[typedAs] = reason
    const typed = this.typed.get(typedAs)
    const provided = this.provided.get(typedAs)
    const deal = provided && dealerOf(provided, expression)
    const ask = (sides: number) =>
      refuse('needsRoll', { key: typedAs, expression: makeNotation(expression), sides, ...reason })

    return rollDice(expression, (sides) => {
      const recalled = typed ? undefined : this.sources.recall?.(key, sides)
      const { faces } = this.entryFor(key, sides, recalled?.typed ?? Boolean(typed ?? deal))
      // What a player's throw lacks is made up without asking, as its proposal has said.
      const fresh = () =>
        this.sources.askForDice && !deal ? ask(sides) : this.sources.throwDie(sides)
      const dealt = deal?.next(sides)
      const face = typed
        ? (typed.shift() ?? ask(sides))
        : (recalled?.faces[faces.length] ?? dealt ?? fresh())
      if (face < 1 || face > sides) refuse('badFace', { sides, face })
      faces.push(face)
      deal?.shown(face, sides)
      return face
    })
  }

  private entryFor(key: string, sides: number, typed: boolean): LedgerRoll {
    const found = this.entries.get(`${sides} ${key}`)
    if (found) return found
    const entry = { key, sides, faces: [], typed }
    this.rolls.push(entry)
    this.entries.set(`${sides} ${key}`, entry)
    return entry
  }
}

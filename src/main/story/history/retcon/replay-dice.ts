import { isDeepStrictEqual } from 'node:util'
import type { TypedDice } from '@api/base/contract'
import type { LedgerRoll } from '@api/story/history'
import type { DiceSources } from '@main/engine/step-dice'
import type { Store } from '@main/engine/store'
import type { Step } from '@main/store/history'

const slotOf = ({ key, sides }: Pick<LedgerRoll, 'key' | 'sides'>) => `${sides} ${key}`

/** The dice of a rebase: every die that was ever rolled shows the same again. */
export class ReplayDice {
  private readonly old: Map<string, LedgerRoll[]>
  private readonly known: Map<string, LedgerRoll>

  /** `previewed` holds what a preview rolled. */
  constructor(
    private readonly store: Store,
    steps: Step[],
    previewed: LedgerRoll[],
    private readonly askForDice: boolean,
  ) {
    const rolls = steps.flatMap((step) => step.dice)
    this.old = Map.groupBy(rolls, (roll) => roll.key)
    this.known = new Map([...rolls, ...previewed].map((roll) => [slotOf(roll), roll]))
  }

  toPlay(typed?: TypedDice): DiceSources {
    const { askForDice, store } = this
    const recall = (key: string, sides: number) =>
      this.known.get(slotOf({ key, sides })) ?? store.history.findRoll(key, sides)
    return { typed, recall, askForDice, throwDie: store.environment.throwDie }
  }

  /**
   * Rehearsals are only compared with each other. A die that the old line never rolled is steady
   * in them, so that they come out alike before a preview has rolled it and after.
   */
  toRehearse(line: 'old' | 'new', typed?: TypedDice): DiceSources {
    const recall = (key: string, sides: number) => {
      const old = this.old.get(key)?.findLast((roll) => roll.sides === sides)
      return old && line === 'new' ? this.known.get(slotOf(old)) : old
    }
    return { typed, recall, throwDie: () => 1 }
  }

  isNew(roll: LedgerRoll): boolean {
    return !this.old.get(roll.key)?.some((old) => isDeepStrictEqual(old, roll))
  }

  /** The sides that the old line's die had, if they were not these. */
  formerSides({ key, sides }: LedgerRoll): number | undefined {
    const rolls = this.old.get(key) ?? []
    return rolls.some((roll) => roll.sides === sides) ? undefined : rolls[0]?.sides
  }
}

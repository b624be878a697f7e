import type { KeptRoll, PostedRoll } from '@api/story/inbox'
import { hashOf } from '@main/base/version/keeping'

/** The bonus is no part of it: mending that makes no new roll. */
const throwOf = ({ dice }: PostedRoll) => JSON.stringify(dice)

export const isSameThrow = (one: PostedRoll, other: PostedRoll): boolean =>
  throwOf(one) === throwOf(other)

/** For each roll of a new reading, the old one that it is: by its whole line, or else by its dice. */
export function pairRolls(fresh: PostedRoll[], old: KeptRoll[]): (KeptRoll | undefined)[] {
  const left = new Set(old)
  const take = (isIt: (roll: KeptRoll) => boolean) => {
    const found = left.values().find(isIt)
    if (found) left.delete(found)
    return found
  }
  const byLine = fresh.map((roll) => take((each) => each.line === roll.line))
  return fresh.map((roll, index) => byLine[index] ?? take((each) => isSameThrow(each, roll)))
}

/**
 * Gives ids that come from what a roll is and who made it when, so that a post which is erased and
 * pasted again does not bring its used rolls back.
 */
export function rollIdsBeside(taken: Iterable<string>) {
  const ids = new Set(taken)
  return (signature: string, roll: PostedRoll): string => {
    const stem = `roll-${hashOf(signature + throwOf(roll))}`
    let count = 1
    while (ids.has(`${stem}-${count}`)) count++
    ids.add(`${stem}-${count}`)
    return `${stem}-${count}`
  }
}

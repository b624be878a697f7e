import { LIMITS } from '@api/base/fields'
import { sum } from '@rules/arithmetic'
import { COINS } from '@wording/story/sheet-lines'

/** A campaign counts one kind of coin. The smaller ones would need a rate, so they stay things. */
const MAIN_COINS = new Set<string>([...COINS.coins, ...COINS.gold, ...COINS.ryo])

/** The key of whatever adds to the purse. */
export const PURSE = '#purse'

export const isMainCoin = ({ name }: { name: string }): boolean => MAIN_COINS.has(name)

/** Takes a sheet's money from among its things. With none, it says nothing of the purse. */
export function purseAmong<Thing extends { name: string }>(
  things: Thing[],
  countOf: (thing: Thing) => number,
) {
  const coins = things.filter(isMainCoin)
  const purse = Math.min(sum(coins.map(countOf)), LIMITS.amount)
  return {
    others: things.filter((thing) => !isMainCoin(thing)),
    money: coins.length > 0 && { purse },
  }
}

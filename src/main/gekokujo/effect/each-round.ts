import { readDice } from '@api/base/dice'
import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { effects, heroes } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { oddsOf, OddsTooLargeError } from '@rules/dice/odds'
import { rollDice } from '@rules/dice/roll'
import { ROUNDS_PER_MINUTE } from '@rules/effect'
import { effectsOf, type Influence } from '@rules/gekokujo/effects'
import { sheetOf } from '@rules/gekokujo/sheet'
import { assemble } from '../sheet/heroes'
import { changeHeroHp, tokenOnBoard } from '../sheet/hit-points'

function meanOf(notation: string): number {
  const dice = readDice(notation)
  try {
    return oddsOf(dice).mean
  } catch (error) {
    if (!(error instanceof OddsTooLargeError)) throw error
    return rollDice(dice, (sides) => Math.ceil(sides / 2)).total
  }
}

/** The clock rolls no dice, so that a forecast stays true. A sheet's own harm is for fights alone. */
function inOneMinute({ eachRound, ends }: Influence): number {
  const mean = eachRound ? meanOf(eachRound) : 0
  if (!ends && mean < 0) return 0
  return mean * Math.min(ROUNDS_PER_MINUTE, ends?.kind === 'rounds' ? ends.rounds : Infinity)
}

/** The heroes off the board whose hit points the next minute will change. */
function courses(view: View) {
  const isAnyLaid = view.rows.list(effects, { fightId: null }).some(({ eachRound }) => eachRound)
  return view.rows
    .list(heroes, { status: 'active' })
    .filter(({ state }) => isAnyLaid || state.damage > 0)
    .flatMap((row) => {
      const hero = assemble(view, row)
      const causes = effectsOf(hero).filter((effect) => inOneMinute(effect) !== 0)
      const by = Math.round(sum(causes.map(inOneMinute)))
      if (by === 0 || tokenOnBoard(view, hero.id)) return []
      const hp = sheetOf(hero, rulesOf(view)).hp.value
      return (by > 0 ? hero.state.damage > 0 : hp > 0) ? { hero, causes, by, hp } : []
    })
}

export const nextChange = (view: View): number[] =>
  courses(view).length > 0 ? [nowOf(view) + 1] : []

/**
 * Harm stops the clock with the hero at their last hit point, and fells them only if the GM lets
 * time go on.
 */
export function passRounds(context: Context, minutes: number): Stop[] {
  if (minutes === 0) return []
  return courses(context).flatMap(({ hero, causes, by, hp }): Stop[] => {
    const isFailing = hp + by <= 1 && by < 0
    const change = changeHeroHp(context, hero.id, isFailing ? -Math.max(1, hp - 1) : by)
    const reason = causes.map(({ name }) => name).join(', ')
    const entry: Entry = { kind: 'hp', hero: hero.name, change, reason }
    record(context, entry, { heroId: hero.id })
    return isFailing ? [{ reason: 'failing', subject: hero.name, told: [entry] }] : []
  })
}

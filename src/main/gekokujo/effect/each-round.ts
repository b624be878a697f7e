import { readDice } from '@api/base/dice'
import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { seededDice } from '@main/engine/seeded-dice'
import { effects, heroes } from '@main/store/schema'
import { range, sum } from '@rules/arithmetic'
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

const roundsOf = ({ ends }: Influence): number =>
  Math.min(ROUNDS_PER_MINUTE, ends?.kind === 'rounds' ? ends.rounds : Infinity)

/** A sheet's own harm is for fights alone. */
const runsOnClock = ({ eachRound, ends }: Influence): boolean =>
  eachRound !== '' && (Boolean(ends) || meanOf(eachRound) > 0)

/** The dice follow from the hero, the effect and the minute, so a forecast throws the same ones. */
function rollMinute(view: View, heroId: string, effect: Influence) {
  const { id, name, eachRound: dice } = effect
  const [expression, die] = [readDice(dice), seededDice(`${heroId}/${id}/${nowOf(view)}`)]
  return { name, dice, totals: range(roundsOf(effect)).map(() => rollDice(expression, die).total) }
}

/**
 * The heroes off the board whose hit points are on their way up or down. The mean says which, so
 * that the clock need not visit every minute for one who is whole, or whose effects cancel out.
 */
function courses(view: View) {
  const isAnyLaid = view.rows.list(effects, { fightId: null }).some(({ eachRound }) => eachRound)
  return view.rows
    .list(heroes, { status: 'active' })
    .filter(({ state }) => isAnyLaid || state.damage > 0)
    .flatMap((row) => {
      const hero = assemble(view, row)
      const causes = effectsOf(hero).filter(runsOnClock)
      const drift = Math.round(sum(causes.map((each) => meanOf(each.eachRound) * roundsOf(each))))
      if (drift === 0 || tokenOnBoard(view, hero.id)) return []
      const hp = sheetOf(hero, rulesOf(view)).hp.value
      return (drift > 0 ? hero.state.damage > 0 : hp > 0) ? { hero, causes, hp } : []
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
  return courses(context).flatMap(({ hero, causes, hp }): Stop[] => {
    const rounds = causes.map((effect) => rollMinute(context, hero.id, effect))
    const by = sum(rounds.flatMap(({ totals }) => totals))
    if (by === 0 || (by < 0 && hp === 0)) return []
    const isFailing = hp + by <= 1 && by < 0
    const change = changeHeroHp(context, hero.id, isFailing ? -Math.max(1, hp - 1) : by)
    const reason = causes.map(({ name }) => name).join(', ')
    const entry: Entry = { kind: 'hp', hero: hero.name, change, reason, rounds }
    record(context, entry, { heroId: hero.id })
    return isFailing ? [{ reason: 'failing', subject: hero.name, told: [entry] }] : []
  })
}

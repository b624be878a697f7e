import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { refuseLack } from '@main/play/roster/lack'
import type { Row } from '@main/store/rows'
import { counters, heroes, skills, traits, xpEntries } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import type { Hero, Pool, State } from '@rules/gekokujo/hero'
import { reservesOf, spend } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { laidOn } from '../effect/laid'
import { abilitiesBoundTo, itemsWhere } from '../item/loading'

type HeroRow = Row<typeof heroes>

/** A hero as the rules see them, with what only the campaign cares about. */
export type LoadedHero = Hero & Omit<HeroRow, 'build'> & { earnedXp: number }

export function assemble(view: View, row: HeroRow): LoadedHero {
  const [{ rows }, heroId] = [view, row.id]
  const allTraits = rows.list(traits, { heroId })
  const traitsOf = (parent: string | null) =>
    allTraits.flatMap(({ heroId, skillId, ...trait }) => (skillId === parent ? [trait] : []))
  const ledger = rows.list(xpEntries, { heroId })
  const items = itemsWhere(rows, { heroId })
  return {
    ...row,
    build: {
      ...row.build,
      skills: rows.list(skills, { heroId }).map(({ heroId, ...skill }) => ({
        ...skill,
        features: traitsOf(skill.id),
        abilities: abilitiesBoundTo(rows, { skillId: skill.id }),
      })),
      counters: rows.list(counters, { heroId }).map(({ heroId, ...counter }) => counter),
      effects: traitsOf(null),
    },
    items,
    laid: laidOn(view, heroId, items),
    earnedXp: sum(ledger.map((entry) => entry.earned)),
    spentXp: sum(ledger.map((entry) => entry.spent)),
  }
}

export const loadHero = (view: View, id: string): LoadedHero =>
  assemble(view, view.rows.get(heroes, id))

/** The active heroes who travel with a group. */
export const heroesWith = (view: View, groupId: string): LoadedHero[] =>
  view.rows.list(heroes, { groupId, status: 'active' }).map((row) => assemble(view, row))

export function saveState({ rows }: Context, heroId: string, state: State): void {
  rows.update(heroes, heroId, { state })
}

/** Spends casts, uses or charges that the hero has; a negative amount gives them back. */
export function drawOn(context: Context, heroId: string, pool: Pool, amount: number): void {
  const [hero, rules] = [loadHero(context, heroId), rulesOf(context)]
  const reserve = reservesOf(hero, sheetOf(hero, rules), rules).find((each) => each.pool === pool)
  if (amount > (reserve?.left ?? 0))
    refuseLack({ whose: hero.name, amount, ...(reserve ?? { kind: 'gone' }) })
  saveState(context, heroId, spend(hero.state, pool, amount))
}

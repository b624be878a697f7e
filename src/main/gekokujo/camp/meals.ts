import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { CampPlan } from '@api/play/camp'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { named, recordFor, type Group } from '@main/play/group/groups'
import type { Camp } from '@main/store/documents'
import { groups, heroes } from '@main/store/schema'
import { serve } from '@rules/gekokujo/meals'
import { afterRest } from '@rules/gekokujo/rest'
import { sheetOf } from '@rules/gekokujo/sheet'
import type { Meal } from '@rules/travel/rest'
import { heroesWith, saveState, type LoadedHero } from '../sheet/heroes'
import { finishWork } from '../workshop/work'

/** Who eats what, given whose foraging succeeded. */
export function mealsOf(
  party: LoadedHero[],
  { diets, rest, activities }: CampPlan,
  foraged: (heroId: string) => boolean,
): Camp['meals'] {
  const fromStores: Camp['meals'] = []
  const fromTheWild: Camp['meals'] = []
  for (const { id: heroId, name } of party) {
    const diet = diets[heroId] ?? { kind: 'ration' }
    const needsDay = diet.kind === 'forage' || diet.kind === 'share' || heroId in activities
    if (needsDay && rest !== 'long') refuse('longRestOnly')
    if (diet.kind === 'forage' || diet.kind === 'share') {
      const foragerId = diet.kind === 'share' ? diet.foragerId : heroId
      if (diets[foragerId]?.kind !== 'forage') refuse('noForager', { name })
      fromTheWild.push({ heroId, meal: foraged(foragerId) ? 'foraged' : 'ration' })
    } else {
      fromStores.push({ heroId, meal: diet.kind })
    }
  }
  // A forager who fails takes a ration only if one is left over.
  return [...fromStores, ...fromTheWild]
}

/** The stores and each hero as the end of a rest leaves them. */
export function outcomeOfRest(
  view: View,
  group: Group,
  camp: Pick<Camp, 'rest' | 'meals' | 'withholdRefresh'>,
) {
  const rules = rulesOf(view)
  const party = heroesWith(view, group.id)
  const turnOf = (id: string) => camp.meals.findIndex(({ heroId }) => heroId === id)
  const diners = party
    .map((hero) => {
      const wanted: Meal = camp.meals[turnOf(hero.id)]?.meal ?? 'ration'
      return { hero, wanted, meal: wanted, demon: hero.build.demon }
    })
    .sort((a, b) => turnOf(a.hero.id) - turnOf(b.hero.id))
  const { rations, game, mixture } = group
  const { stores, served } = serve({ rations, game, mixture }, diners)

  const rested = served
    .sort((a, b) => party.indexOf(a.hero) - party.indexOf(b.hero))
    .map(({ hero, wanted, meal, corrupted }) => {
      const rest = { kind: camp.rest, withholdRefresh: camp.withholdRefresh }
      const refreshed = afterRest(hero, rest, meal !== 'none', rules)
      const after = {
        ...hero,
        state: { ...refreshed, corrupted: refreshed.corrupted || corrupted },
      }
      const summary = {
        name: hero.name,
        meal,
        corrupted,
        hp: { before: sheetOf(hero, rules).hp.value, after: sheetOf(after, rules).hp.value },
        fatigue: { before: hero.state.fatigue.level, after: after.state.fatigue.level },
      }
      return { before: hero, after, summary, wentShort: wanted !== meal }
    })
  return { stores: { before: { rations, game, mixture }, after: stores }, rested }
}

export function wakeParty(context: Context, group: Group, camp: Camp): void {
  const { stores, rested } = outcomeOfRest(context, group, camp)
  const { before, after } = stores
  context.rows.update(groups, group.id, after)
  for (const hero of rested) saveState(context, hero.after.id, hero.after.state)
  const entry: Entry = {
    kind: 'rested',
    group: named(group),
    rest: camp.rest,
    withheld: camp.withholdRefresh,
    heroes: rested.map((hero) => hero.summary),
    eaten: {
      rations: before.rations - after.rations,
      game: before.game - after.game,
      mixture: before.mixture - after.mixture,
    },
  }
  recordFor(
    context,
    group,
    entry,
    rested.map((hero) => hero.after.id),
  )
  for (const { heroId, work } of camp.works) {
    if (context.rows.find(heroes, heroId)) finishWork(context, heroId, work)
  }
}

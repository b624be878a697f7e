import { refuse } from '@api/base/errors'
import type { CampPlan } from '@api/play/camp'
import type { View } from '@main/engine/context'
import type { Group } from '@main/play/group/groups'
import { rationsAtHand } from '@main/play/holding/holdings'
import type { Camp } from '@main/store/documents'
import { serve } from '@rules/gekokujo/meals'
import type { Meal, Stores } from '@rules/travel/rest'
import { refuseIn } from '../refusals'
import type { LoadedHero } from '../sheet/heroes'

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
    const isWild = diet.kind === 'forage' || diet.kind === 'share'
    if (rest !== 'long' && (isWild || heroId in activities))
      refuseIn(name, isWild ? 'diet' : 'activity', 'longRestOnly')
    if (isWild) {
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

export const storesOf = ({ rations, game, mixture }: Stores): Stores => ({ rations, game, mixture })

/** What a party can eat from: its own stores, and those of a holding that it is in. */
export const storesAtHand = (view: View, party: Group): Stores => ({
  ...storesOf(party),
  rations: rationsAtHand(view, party),
})

/** One who has joined since the camp was made is served a ration, after the others. */
export function servingsOf(stores: Stores, party: LoadedHero[], meals: Camp['meals']) {
  const turnOf = ({ id }: LoadedHero) => {
    const turn = meals.findIndex(({ heroId }) => heroId === id)
    return turn < 0 ? meals.length : turn
  }
  const diners = party
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map((hero) => {
      const wanted: Meal = meals[turnOf(hero)]?.meal ?? 'ration'
      return { hero, wanted, meal: wanted, demon: hero.build.demon }
    })
  return serve(storesOf(stores), diners)
}

/** How many are meant to eat from the stores, and would find them empty. */
export function shortOf(stores: Stores, party: LoadedHero[], plan: CampPlan): number {
  const meals = mealsOf(party, plan, () => true)
  return servingsOf(stores, party, meals).served.filter(({ wanted, meal }) => wanted !== meal)
    .length
}

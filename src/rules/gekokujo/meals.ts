import type { Meal, Stores } from '../travel/rest'

const MIXTURE_PER_MEAL = 100

export interface Serving {
  meal: Meal
  corrupted: boolean
}

/** Serves the diners in order. One whose food has run out goes hungry; stores never go negative. */
export function serve<Diner extends { meal: Meal; demon: boolean }>(
  stores: Stores,
  diners: Diner[],
): { stores: Stores; served: (Diner & Serving)[] } {
  let { rations, game, mixture } = stores
  const served = diners.map((diner) => {
    const ranOut = (diner.meal === 'ration' && rations < 1) || (diner.meal === 'game' && game < 1)
    const meal = ranOut ? 'none' : diner.meal
    if (meal === 'ration') rations--
    if (meal === 'game') game--
    const tainted = !diner.demon && (meal === 'game' || meal === 'foraged')
    const purified = tainted && mixture >= MIXTURE_PER_MEAL
    if (purified) mixture -= MIXTURE_PER_MEAL
    return { ...diner, meal, corrupted: tainted && !purified }
  })
  return { stores: { rations, game, mixture }, served }
}

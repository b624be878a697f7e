export interface Larder {
  rations: number
  /** What is eaten in a day. */
  appetite: number
  /** What comes in each week. */
  harvest: number
  daysInWeek: number
  /** The meals that are eaten before the next harvest comes in. */
  mealsToHarvest: number
}

/** The days for which the stores feed everyone; `null` if they never run out. */
export function daysOfFood(larder: Larder): number | null {
  const { rations, appetite, harvest, daysInWeek, mealsToHarvest } = larder
  if (appetite === 0) return null
  if (rations < mealsToHarvest * appetite) return Math.floor(rations / appetite)

  const [stocked, eaten] = [rations - mealsToHarvest * appetite + harvest, daysInWeek * appetite]
  if (harvest >= eaten) return null
  const weeks = Math.max(0, Math.floor((stocked - eaten) / (eaten - harvest)) + 1)
  const left = stocked - weeks * (eaten - harvest)
  return mealsToHarvest + weeks * daysInWeek + Math.floor(left / appetite)
}

/** The paydays that the treasury meets in full, the week's income first; `null` if it meets all. */
export function paydaysMet(week: { treasury: number; income: number; pay: number }): number | null {
  const { treasury, income, pay } = week
  return pay <= income ? null : Math.floor(treasury / (pay - income))
}

import { query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import { campPlan } from '@api/play/camp'
import type { Reserve } from '@rules/gekokujo/resources'
import type { FatigueLevel } from '@rules/travel/fatigue'
import type { Meal, Stores } from '@rules/travel/rest'

export interface CampOutlook {
  endsAt: number
  stores: Change<Stores>
  /** The heroes who are meant to eat from the stores and would find them empty. */
  short: number
  tooSoon: boolean
  heroes: {
    id: string
    name: string
    meal: Meal
    corrupted: boolean
    /** Where the meal hangs on a Survival check, its chance; the rest assumes a success. */
    forageChance: number | null
    hp: Change<number>
    fatigue: Change<FatigueLevel>
    reserves: (Reserve & { after: number })[]
  }[]
}

export const outlookApi = {
  'camp.outlook': query('Each hero before and after a rest', campPlan.shape).returns<CampOutlook>(),
}

import { query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import { campPlan } from '@api/play/camp'
import type { Reserve } from '@rules/gekokujo/resources'
import type { FatigueLevel } from '@rules/travel/fatigue'
import type { Meal, Stores } from '@rules/travel/rest'

export interface Waking {
  meal: Meal
  corrupted: boolean
  hp: Change<number>
  fatigue: Change<FatigueLevel>
  reserves: (Reserve & { after: number })[]
}

/** The rest as it ends if every check that can succeed does. */
export interface CampOutlook {
  endsAt: number
  stores: Change<Stores>
  /** The heroes who are meant to eat from the stores and would find them empty. */
  short: number
  tooSoon: boolean
  heroes: (Waking & {
    id: string
    name: string
    /** Where the meal hangs on a Survival check: its chance, and the waking if no forager succeeds. */
    forageChance: number | null
    otherwise: Waking | null
  })[]
}

export const outlookApi = {
  'camp.outlook': query('Each hero before and after a rest', campPlan.shape).returns<CampOutlook>(),
}

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id, shortText } from '@api/base/fields'
import { MAX_IN_CHECK } from '@api/play/roster'
import type { Explained } from '@rules/explained'
import type { Chances, Degree } from '@rules/gekokujo/check'
import { ATTRIBUTES, DERIVED, type Source } from '@rules/gekokujo/stats'

export type Figure = Explained<Source>

export const difficulty = z.int().min(-9999).max(99_999)

/** How a hero goes about a check. With no skills or `stat` it is untrained, and goes by the attribute. */
export const approach = z.strictObject({
  skillIds: z.array(id).max(20).default([]),
  attribute: z.enum(ATTRIBUTES).default('wisdom'),
  /** A derived value that is added whole, as Perception is to notice a trap. */
  stat: z.enum(DERIVED).optional(),
  modifier: z.int().min(-999).max(999).default(0),
  reason: shortText.default(''),
  takeHalf: z.boolean().default(false),
})
export type Approach = z.output<typeof approach>

export interface CheckOdds {
  bonus: Figure
  /** Of the roll, or of the certain result where the hero takes half. */
  chances: Chances
  half: { total: Figure; degree: Degree } | null
  /** What the attribute alone would give, where that beats the chosen skills. */
  betterUntrained: number | null
}

export interface CheckResult {
  /** `null` where the hero took half. */
  face: number | null
  total: Figure
  difficulty: number
  degree: Degree
}

const checkFields = { heroId: id, approach, difficulty }

const groupCheck = z.strictObject({
  heroes: z
    .array(z.strictObject({ heroId: id, approach }))
    .min(1)
    .max(MAX_IN_CHECK),
  difficulty,
})
export type GroupCheck = z.output<typeof groupCheck>

export interface HeroResult {
  hero: string
  result: CheckResult
}

const noted = { label: shortText.default(''), secret: z.boolean().default(false) }

export const rollsApi = {
  'check.odds': query('The chance of each degree of a check', checkFields).returns<CheckOdds>(),
  'check.roll': command('Makes a check; the key of its die is `roll`', {
    ...checkFields,
    ...noted,
  }).returns<CheckResult>(),
  'check.groupOdds': query('Each hero’s chances in one check', groupCheck.shape).returns<
    (CheckOdds & { heroId: string })[]
  >(),
  'check.group': command(
    'Makes one check for several heroes; the keys of the dice are `roll/<hero>`',
    {
      ...groupCheck.shape,
      ...noted,
    },
  ).returns<HeroResult[]>(),
}

export type RollsError = 'cannotTakeHalf'

export type CheckPurpose = 'free' | 'forage' | 'hunt' | 'craft' | 'enchant'

export interface RollsEntries {
  check: { hero: string; purpose: CheckPurpose; subject: string; result: CheckResult }
  groupCheck: { subject: string; difficulty: number; results: HeroResult[] }
}

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id, shortText } from '@api/base/fields'
import { MAX_IN_CHECK } from '@api/play/roster'
import type { Hand } from '@rules/kaminohikari/attempt'
import type { Figure } from '@rules/kaminohikari/character'
import { NATURES } from '@rules/kaminohikari/elements'
import { RANGES } from '@rules/kaminohikari/sight'
import { STATS, type Stat } from '@rules/kaminohikari/stats'
import { MAX_SCORE } from './sheet'

/** How many further raises the odds are worked out for. */
export const RAISES_SHOWN = 5

export type Handful = Hand & { face: number }

export interface Throw {
  /** A die each; more than one face where it exploded. The players see no foe's dice. */
  dice: number[][] | null
  face: number
  successes: number
  /** Taken from the successes, in a contest. */
  penalty: number
}

export interface Trial {
  thrown: Throw
  need: number
  /** What the need is made of, where penalties or raises have changed it. */
  needs?: Figure['terms']
  success: boolean
}

export interface Contest {
  /** More than one pair where a tie was thrown again. */
  throws: [mine: Throw, theirs: Throw][]
  raises: number
  outcome: 'win' | 'tie' | 'loss'
}

/** A contest with a foe of the bestiary is usually the GM's alone, and a hidden token's roll always. */
export type Secrecy = 'open' | 'usually' | 'always'

export interface PoolOdds {
  mine: Handful
  theirs: Handful | null
  need: Figure | null
  /** As declared, then with each further raise. */
  chances: number[]
}

export interface GroupRollOdds {
  id: string
  hand: Handful
  need: Figure
  chance: number
}

const shift = z.int().min(-MAX_SCORE).max(MAX_SCORE).default(0)
export const count = z.int().min(0).max(MAX_SCORE).default(0)

export const manner = z.strictObject({
  skillId: id.nullable().default(null),
  styleId: id.nullable().default(null),
  nature: z.enum(NATURES).default('none'),
  combined: z.boolean().default(false),
  dice: shift,
  penalty: shift,
})

const attempt = manner.extend({
  basis: z.enum(STATS),
  range: z.enum(RANGES).nullable().default(null),
})

const need = z.int().min(1).max(MAX_SCORE).default(1)

const poolRoll = z.strictObject({
  id,
  attempt,
  need,
  raises: count,
  retries: count,
  /** The element of what is acted against. */
  against: z.enum(NATURES).default('none'),
  /** Makes it a contest, which has no need. */
  opponent: z.strictObject({ id, attempt, rerollsTies: z.boolean().default(false) }).optional(),
  /** In a fight, spends the dice that concentration has earned. */
  focused: z.boolean().default(false),
})
export type PoolRoll = z.output<typeof poolRoll>

const groupRoll = z.strictObject({
  heroes: z.array(z.strictObject({ id, attempt })).min(1).max(MAX_IN_CHECK),
  need,
})
export type GroupRoll = z.output<typeof groupRoll>

export const rollsApi = {
  'pool.odds': query('The chance of a roll, and what raises would cost', poolRoll.shape).returns<
    PoolOdds & { secrecy: Secrecy }
  >(),
  'pool.roll': command('Makes a roll; the keys of its dice are `roll` and `roll/against`', {
    ...poolRoll.shape,
    label: shortText.default(''),
    /** What the raises are for. */
    stake: shortText.default(''),
    secret: z.boolean().default(false),
    /** Tells the players of a contest that is usually secret. */
    openly: z.boolean().default(false),
  }).returns<Trial | Contest>(),
  'pool.groupOdds': query('Each hero’s chance in one roll', groupRoll.shape).returns<
    GroupRollOdds[]
  >(),
  'pool.group': command('Makes one roll for several heroes; the keys of the dice are `roll/<id>`', {
    ...groupRoll.shape,
    label: shortText.default(''),
    secret: z.boolean().default(false),
  }).returns<RollEntries['groupTrial']['results']>(),
}

export type TrialPurpose =
  'free' | 'recovery' | 'escape' | 'fear' | 'concentration' | 'groping' | 'waking'

interface Attempted {
  who: string
  purpose: TrialPurpose
  basis: Stat
  /** The skill, or the GM's words. */
  label: string
  /** What its raises were for. */
  stake?: string
}

export interface RollEntries {
  trial: Attempted & Trial
  contest: Attempted & Contest & { opponent: string }
  groupTrial: { label: string; results: (Pick<Attempted, 'who' | 'basis' | 'label'> & Trial)[] }
}

import type { Roll } from '@rules/dice/roll'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import type { Condition } from '@rules/kaminohikari/conditions'
import type { Basis } from '@rules/kaminohikari/elements'
import type { BodyPart } from '@rules/kaminohikari/location'
import type { Stance } from '@rules/kaminohikari/turns'
import type { Harm, Severity } from '@rules/kaminohikari/wounds'
import type { Action } from './combat'
import type { Contest, Throw, Trial } from './rolls'

export type TrialPurpose =
  'free' | 'recovery' | 'escape' | 'fear' | 'concentration' | 'groping' | 'waking'

export interface Injury extends Harm {
  damage: number
  part: BodyPart | null
  bleeds: boolean
}

interface Attempted {
  who: string
  purpose: TrialPurpose
  basis: Basis
  /** The skill, or the GM's words. */
  label: string
}

/** Kaminohikari's entries. None tells a foe's threshold. */
export interface KaminohikariEntries {
  trial: Attempted & Trial
  contest: Attempted & Contest & { opponent: string }
  injured: Injury & { who: string; note: string }
  wounded: Harm & { who: string; note: string }
  healed: { who: string; severity: Severity | 'dying' }
  bled: Harm & { who: string; roll: Roll }
  bandaged: { who: string; by: string | null; done: number; needed: number }
  condition: Pick<Condition, 'name' | 'rank'> & {
    who: string
    condition: Condition['kind']
    ended: boolean
  }
  ofuda: { who: string; name: string; left: number }
  ritual: { who: string; name: string; stage: 'begun' | 'abandoned' | 'complete'; minutes: number }

  round: { round: number }
  initiative: { who: string; thrown: Throw }
  stance: { who: string; stance: Stance }
  guarding: { who: string; ward: string | null }
  deed: { who: string; action: 'speak' | 'ready' | 'stand'; text: string }
  carried: { who: string; action: Action['kind']; text: string; owed: number | null }
  attack: {
    who: string
    target: string
    weapon: string
    counter: boolean
    manoeuvres: Manoeuvres
    /** `null` where the GM ruled. */
    contest: Contest | null
    hit: boolean
    roll: Roll | null
    injury: Injury | null
    dropped: string | null
  }
}

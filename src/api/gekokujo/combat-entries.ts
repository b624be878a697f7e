import type { Change } from '@api/base/entries'
import type { Roll } from '@rules/dice/roll'
import type { Move } from '@rules/gekokujo/fighter'
import type { Phase } from '@rules/gekokujo/turns'
import type { FightCheck, Impact, Means, StrikeResult } from './combat'

/** No entry tells a foe's hit points, since the players may read it. */
export interface CombatEntries {
  phase: { round: number; phase: Phase }
  strike: StrikeResult & {
    who: string
    means: Pick<Means, 'kind' | 'name'>
    harm: Move['kind']
    reason: string
  }
  hiding: { who: string; result: FightCheck; hidden: boolean }
  noise: { who: string; observer: string; result: FightCheck; noticed: boolean }
  stealth: { who: string; total: number | null }
  fightHp: {
    who: string
    by: number
    roll: Roll | null
    hp: Change<number> | null
    down: boolean
    reason: string
  }
  effect: { who: string; ended: boolean } & NonNullable<Impact['effect']>
}

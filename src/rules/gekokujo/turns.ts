import { explain, type Explained, type Term } from '../explained'
import { effectTerms, type Effect } from './fighter'
import type { Source } from './stats'

const ACTIONS = 2

/** Bosses and ambushers, then the players in any order, then the other enemies. */
export const PHASES = ['early', 'players', 'enemies'] as const
export type Phase = (typeof PHASES)[number]

export interface RoundState {
  phase: Phase
  /** All the enemies go first. */
  ambush: boolean
}

export interface LiveEffect extends Effect {
  id: string
  /** Laid in the bearer's own turn, which then does not count against it. */
  fresh: boolean
}

export interface Turn {
  boss: boolean
  /** Actions used in this round. */
  spent: number
  /** Whether the turn began in hiding. */
  extra: boolean
  /** The total of the roll that hid them. */
  stealth: number | null
  effects: LiveEffect[]
}

export const FIRST_ROUND: RoundState = { phase: 'early', ambush: false }
export const FIRST_TURN: Turn = { boss: false, spent: 0, extra: false, stealth: null, effects: [] }

export function phaseOf(isEnemy: boolean, { boss }: Turn, { ambush }: RoundState): Phase {
  if (!isEnemy) return 'players'
  return boss || ambush ? 'early' : 'enemies'
}

export function actionsOf({ extra, effects }: Turn): Explained<Source> {
  const hidden: Term<Source>[] = extra ? [{ source: 'hidden', value: 1 }] : []
  return explain([
    { source: 'base', value: ACTIONS },
    ...hidden,
    ...effectTerms(effects, 'actions'),
  ])
}

export const actionsLeft = (turn: Turn): number => Math.max(0, actionsOf(turn).value - turn.spent)

/** One action moves as many hexes as the initiative. */
export const actionsToMove = (cost: number, initiative: number): number =>
  Math.ceil(cost / initiative)

/** The effects as the end of their bearer's turn leaves them. */
export function aged(effects: LiveEffect[]): LiveEffect[] {
  return effects
    .map((effect) =>
      effect.fresh || effect.rounds === null
        ? { ...effect, fresh: false }
        : { ...effect, rounds: effect.rounds - 1 },
    )
    .filter(({ rounds }) => rounds !== 0)
}

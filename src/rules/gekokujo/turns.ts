import { endOf } from '../effect'
import { explain, type Explained, type Term } from '../explained'
import { termsOf, type Influence } from './effects'
import type { Laid } from './hero'
import { durationIn, effectIn, type MoveEffect } from './move-effect'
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

export interface LiveEffect extends MoveEffect {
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
  /** Release 1 kept them here, and a fight that it left open may still have some. */
  effects: LiveEffect[]
}

export const FIRST_ROUND: RoundState = { phase: 'early', ambush: false }
export const FIRST_TURN: Turn = { boss: false, spent: 0, extra: false, stealth: null, effects: [] }

export function phaseOf(isEnemy: boolean, { boss }: Turn, { ambush }: RoundState): Phase {
  if (!isEnemy) return 'players'
  return boss || ambush ? 'early' : 'enemies'
}

interface Acting {
  turn: Turn
  effects: Influence[]
}

export function actionsOf({ turn, effects }: Acting): Explained<Source> {
  const hidden: Term<Source>[] = turn.extra ? [{ source: 'hidden', value: 1 }] : []
  return explain([{ source: 'base', value: ACTIONS }, ...hidden, ...termsOf(effects, ['actions'])])
}

export const actionsLeft = (acting: Acting): number =>
  Math.max(0, actionsOf(acting).value - acting.turn.spent)

/** One action moves as many hexes as the initiative. */
export const actionsToMove = (cost: number, initiative: number): number =>
  Math.ceil(cost / initiative)

export const laidIn = ({ effects }: Turn): Laid[] =>
  effects.map(({ id, fresh, ...effect }) => ({
    ...effectIn(effect),
    id,
    source: 'effect',
    ends: endOf(durationIn(effect), 0),
    fresh,
    itemId: null,
  }))

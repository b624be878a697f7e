import { explain } from '../explained'
import { bestSkillFor, PLAINLY, poolOf, trainingOf, type Hand, type Rated } from './attempt'
import type { State, Weight } from './character'
import { has } from './conditions'
import { modifierTerms } from './effects'
import { termOf } from './sheet'
import { daysAwake } from './wakefulness'

export const FEET_PER_HEX = 5

export const STANCES = ['basic', 'attack', 'defence', 'concentration'] as const
export type Stance = (typeof STANCES)[number]

export const COSTS = { stance: 1, simpleObject: 1, complexObject: 3, standing: 2 } as const
export const ATTACK_COSTS: Record<Weight, number> = { light: 2, medium: 3, heavy: 4, bow: 4 }

/** Five words are free, and each five begun after them cost a point. A hurt mouth has none free. */
export function speechCost(text: string, isSlurred = false): number {
  const words = text.match(/[\p{L}\p{N}]+(?:[-’'][\p{L}\p{N}]+)*/gu)?.length ?? 0
  return Math.max(0, Math.ceil(words / 5) - (isSlurred ? 0 : 1))
}

export function stancesOpenTo(state: State): [Stance, ...Stance[]] {
  if (has(state, 'dazed')) return ['defence']
  if (has(state, 'prone')) return ['basic', 'defence']
  return has(state, 'tired') || daysAwake(state) > 0
    ? ['basic', 'defence', 'concentration']
    : [...STANCES]
}

/** A stance that a condition forbids gives way, at no cost. */
export function stanceHeld(chosen: Stance, state: State): Stance {
  const open = stancesOpenTo(state)
  return open.includes(chosen) ? chosen : open[0]
}

/** How stances and conditions see an action. A `word` is a phrase that costs nothing. */
export type Sort = 'attack' | 'counter' | 'move' | 'escape' | 'word' | 'speech' | 'other'

export function stanceAllows(stance: Stance, sort: Sort): boolean {
  if (sort === 'word' || sort === 'escape') return true
  if (stance === 'attack') return sort === 'attack' || sort === 'counter' || sort === 'move'
  return stance === 'defence' ? sort !== 'attack' : stance === 'basic'
}

/** How far a carried move has got. */
export interface Progress {
  /** Points paid towards a hex that is not reached yet. */
  credit: number
  /** Whether its one roll for moving blind has been made. */
  groped: boolean
}

/** An action that ran out of speed. */
export interface Carried<Action> {
  action: Action
  /** The points that it still needs. */
  owed: number
  breakable: boolean
  text?: string
  /** What the ally in a combination will pay as it lands. */
  share?: number
  progress?: Progress
}

export interface Turn<Action> {
  /** Successes; `null` until it is rolled. */
  initiative: number | null
  /** The GM's tie-break: the higher goes first. */
  precedence: number
  stance: Stance
  changedStance: boolean
  spent: number
  pending: Carried<Action> | null
  concentrating: boolean
  /** The reward of last round's concentration: it adds to initiative, and to one roll. */
  focus: 'none' | 'ready' | 'used'
  /** Its dice go to the next roll that the rules call for, which has no form to ask in. */
  focusPledged?: boolean
  wardId: string | null
  /** Whose miss may be answered. */
  counterAt: string | null
  /** The bleeds and conditions that this round's end has already seen to. */
  settled: string[]
  /** A stun that ends with the round gives none of that round back. */
  sitsOut?: boolean
  /** Feet above the ground. */
  height?: number
  /** The weapon and the style last chosen; until then the sheet suggests them. */
  weaponId?: string
  styleId?: string | null
}

export const FIRST_TURN: Turn<never> = {
  initiative: null,
  precedence: 0,
  stance: 'basic',
  changedStance: false,
  spent: 0,
  pending: null,
  concentrating: false,
  focus: 'none',
  wardId: null,
  counterAt: null,
  settled: [],
}

/** Wounds do not slow the draw. */
export function initiativeHand(character: Rated): Hand {
  const { terms, explodes } = trainingOf(
    character,
    { ...PLAINLY, skillId: bestSkillFor(character.build, 'initiative') },
    0,
  )
  const dice = poolOf([
    termOf(character.stats, 'speed'),
    ...terms,
    ...modifierTerms(character, 'initiative'),
  ])
  return { dice, explodes, penalty: explain([]) }
}

/** Speed refills, and what was left of it is gone. */
export function nextRound<Action>(turn: Turn<Action>, state: State): Turn<Action> {
  const stance = stanceHeld(turn.stance, state)
  const wasFocusing = stance === 'concentration'
  return {
    ...turn,
    stance,
    changedStance: false,
    spent: 0,
    focus: wasFocusing && turn.concentrating ? 'ready' : 'none',
    concentrating: wasFocusing || (turn.stance === stance && turn.concentrating),
    counterAt: null,
    settled: [],
    ...(turn.focusPledged && { focusPledged: false }),
    ...(turn.sitsOut && { sitsOut: false }),
  }
}

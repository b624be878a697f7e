import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Spot } from '@api/base/entries'
import { id, type Named } from '@api/base/fields'
import type { EncounterKind } from '@api/world/event'
import { sum } from '@rules/arithmetic'
import type { Matchup } from '@rules/crusade/skirmish'
import { DEGREES, type Degree } from '@rules/degrees'
import { headcount } from './group'

export interface Force extends Named {
  headcount: number
  strength: number
}

/** The squads that stand with the party in a fight, as they were when they joined it. */
export interface Aid {
  squads: Force[]
  walls: number
}

/** The part of a fight's rating that is paid before the heroes do anything. */
export const advanceOf = (aid: Aid | null): number =>
  aid ? sum(aid.squads.map(({ strength }) => strength)) + aid.walls : 0

/** What the squads' part in an encounter came to, kept so that the GM can overrule it. */
export interface Skirmished {
  /** `null` for what a squad passed by. */
  degree: Degree | null
  /** By the group's id. */
  losses: Record<string, number>
  /** Those that fell back, were halted or left the map. */
  displacedIds: string[]
}

export type AssaultPart = 'storming' | 'defending'

export interface SkirmishOutcome {
  degree: Degree
  chance: number
  losses: number
  /** Of all our squads together, afterwards. */
  strength: number
  forceLosses: number
  fallsBack: boolean
  /** Whether an assault takes the place. */
  falls: boolean
}

export interface SkirmishView extends Matchup {
  squads: Force[]
  force: Force | null
  assault: AssaultPart | null
  difficulty: number
  /** Of any success. */
  chance: number
  outcomes: SkirmishOutcome[]
  /** The party in the hex, if it and the squads could still join forces. */
  party: Named | null
}

/** What a squad's way may cost it. Every event is counted as a fight, rated by its zone's die. */
export interface Risk {
  /** The expected number of events, and of heads lost. */
  events: number
  losses: number
  /** The chances of at least one defeat, and of at least one fight that it will ask about. */
  defeat: number
  asks: number
  maxRating: number | null
  /** The enemies that stand on its way now. */
  forces: Named[]
}

export const skirmishApi = {
  'skirmish.preview': query('The odds and losses of the squads in an open fight, if any', {
    id,
  }).returns<SkirmishView | null>(),
  'skirmish.fight': command('Settles a squad’s fight by one roll, whose key is `skirmish`', {
    id,
    /** The GM's word in place of the roll, and of the losses that the rule gives. */
    degree: z.enum(DEGREES).optional(),
    losses: headcount.optional(),
    forceLosses: headcount.optional(),
  }).returns<Skirmished>(),
  'skirmish.avoid': command('Has a squad slip away from its encounter', { id }),
  'skirmish.join': command('Has the party and the squads in its hex fight as one', { id }),
  'skirmish.overrule': command('Takes back what a squad did in an encounter, and opens it again', {
    id,
  }),
}

export type SkirmishError = 'notSkirmish' | 'nobodyToJoin' | 'nothingToOverrule'

export interface SkirmishEntries {
  skirmish: {
    group: Named
    allies: Named[]
    title: string
    at: Spot | null
    rating: number
    /** `null` where the GM named the degree. */
    roll: { face: number; strength: number; walls: number; difficulty: number } | null
    degree: Degree
    fellBackTo: Spot | null
    wipedOut: boolean
    enemy: 'fellBack' | 'wipedOut' | null
    assault?: AssaultPart
  }
  /** A fight that a squad `avoided`, or an event that it saw and left to the GM. */
  passedBy: {
    group: Named
    title: string
    encounterKind: EncounterKind
    rating: number | null
    at: Spot | null
    avoided: boolean
  }
  overruled: { group: Named; title: string; encounterKind: EncounterKind }
  aided: { squads: Named[]; strength: number; walls: number }
}

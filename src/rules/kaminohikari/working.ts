import type { Duration, Effect } from '../effect'
import { CONDITION_KINDS } from './conditions'
import type { Basis, Element, Nature } from './elements'
import type { Target } from './stats'

export const ART_ROLLS = ['none', 'need', 'defence'] as const
export const ART_AIMS = ['self', 'other', 'party'] as const
/** The GM's own conditions are an art's effect. */
export const LAID_BY_ARTS = CONDITION_KINDS.filter((kind) => kind !== 'own')
/** What each upgrade of a technique gives: a die, a die of damage, a point less, or its time again. */
export const UPGRADES = ['dice', 'damage', 'speed', 'duration'] as const

/** How a technique, a magic style, an ofuda or a ritual works. The text leaves all this to the GM. */
export interface Working extends Omit<Effect<Target>, 'name' | 'description'> {
  /** Points of speed, in a fight. */
  speed: number
  /** Game time. A ritual keeps its own. */
  minutes: number
  /** The counter that it spends, and how much of it. */
  counterId: string | null
  spends: number

  roll: (typeof ART_ROLLS)[number]
  need: number
  basis: Basis
  /** A skill, or a style that serves as one. */
  skillId: string | null
  nature: Nature

  /** Whom it is offered for. */
  aim: (typeof ART_AIMS)[number]
  /** In hexes. */
  reach: number

  /** Damage is as many of these dice as the element; 0 for none. */
  die: number
  element: Element
  cuts: boolean
  /** Without `lasts`, each ends in its usual way. */
  conditions: { kind: (typeof LAID_BY_ARTS)[number]; rank?: number; lasts?: Duration }[]
  /** How long its figures lie on the target, as an effect of its name; `null` lays none. */
  lasts: Duration | null
  upgrade: (typeof UPGRADES)[number]
  /** The dice of damage that its doer takes when the roll fails. */
  backlash?: string
}

/** Names an art on a sheet. */
export interface ArtRef {
  partId: string
  /** Of that style. */
  technique?: string
  /** The making of that ofuda, in place of its use. */
  making?: boolean
}

export const isSameArt = (one: ArtRef, other: ArtRef): boolean =>
  one.partId === other.partId &&
  one.technique === other.technique &&
  Boolean(one.making) === Boolean(other.making)

/** An art that takes time, or the attuning of an artifact, once it is begun. */
export interface Undertaking extends ArtRef {
  began: number
  endsAt: number
  /** Its time is spent, and it waits for its roll. */
  ready: boolean
}

/** Nobody defends against their own art. */
export const aimOf = ({ roll, aim }: Pick<Working, 'roll' | 'aim'>): Working['aim'] =>
  roll === 'defence' ? 'other' : aim

import type { Effect } from '../effect'
import type { Explained } from '../explained'
import { has, type Condition } from './conditions'
import {
  CHARACTERISTICS,
  type Basis,
  type Characteristic,
  type Element,
  type STYLE_NATURES,
} from './elements'
import type { Modifier, Stat, Target } from './stats'
import type { Undertaking, Working } from './working'
import type { Health } from './wounds'

/** What a term of a Kaminohikari number can come from. */
export type Source =
  | Target
  | 'base'
  | 'override'
  | 'minimum'
  | 'modifier'
  | 'skill'
  | 'style'
  | 'armour'
  | 'stance'
  | 'guard'
  | 'focus'
  | 'wounds'
  | 'raises'
  | 'retries'
  | 'feint'
  | 'dazed'
  | 'tired'
  | 'fear'
  | 'sight'
  | 'prone'
  | 'higher'
  | 'limit'
  | 'upgrades'
export type Figure = Explained<Source>

/** The rolls that the rules make by themselves, and to which a skill may add. */
export const SKILL_USES = ['initiative', 'defence', 'recovery', 'acrobatics', 'escape'] as const
export type SkillUse = (typeof SKILL_USES)[number]

export const WEIGHTS = ['light', 'medium', 'heavy', 'bow'] as const
export type Weight = (typeof WEIGHTS)[number]

export interface Technique {
  name: string
  description: string
  upgrades: number
  counterattack: boolean
  works?: Working
}

/** The figures of an effect that stands on a sheet. Release 1 kept the modifiers alone. */
type Standing = { modifiers: Modifier[] } & Partial<Pick<Effect, 'damageDice' | 'eachRound'>>

interface Parts {
  skill: { level: number; broad: boolean; uses: SkillUse[] }
  perk: Standing & { counterattack: boolean; blinds?: boolean }
  style: {
    level: number
    nature: (typeof STYLE_NATURES)[number]
    magic: boolean
    techniques: Technique[]
    works?: Working
  }
  weapon: {
    weight: Weight
    /** Damage is as many of these dice as the element. */
    die: number
    element: Element
    basis: Basis
    skillId: string | null
    /** In hexes. */
    reach: number
    cuts: boolean
    inHand: boolean
    broken?: boolean | undefined
  }
  armour: { dice: number; worn: boolean }
  /** `count` is how many there are of a one-use seal, and the energy of a lasting one. */
  ofuda: Standing & {
    lasting: boolean
    count: number
    /** The minutes that a point of energy lasts, and those that are gone of the present point. */
    drain?: number | null
    drained?: number
    works?: Working
    making?: Working
  }
  ritual: { minutes: number; endsAt: number | null; works?: Working }
  /** `minutes` is how long it takes to attune. */
  artifact: Standing & { attuned: boolean; minutes?: number }
  counter: { count: number }
}

export type PartKind = keyof Parts
export type Part<Kind extends PartKind = PartKind> = {
  [K in Kind]: { id: string; kind: K; name: string; description: string } & Parts[K]
}[Kind]

export interface Build {
  characteristics: Record<Characteristic, number>
  /** A short sheet has these alone, and each stands for both of its characteristics. */
  elements: Record<Element, number> | null
  overrides: Partial<Record<Stat, { value: number; reason: string }>>
  parts: Part[]
  legs: number
  bandages: number
  experience: number
}

export interface State extends Health {
  conditions: Condition[]
  /** Minutes since the last full sleep, and those of the present one. */
  awake: number
  slept: number
  /** The bleeds that the GM has left to the clock. */
  letBleed?: string[]
  undertakings?: Undertaking[]
}

/** An effect that was laid on someone or their group, or on the thing of theirs that it names. */
export type Laid = Effect<Target> & { id: string; partId?: string }

export interface Character {
  build: Build
  state: State
  laid?: Laid[]
}

const USUAL_SCORE = 3

export const BLANK_BUILD: Build = {
  characteristics: Object.fromEntries(
    CHARACTERISTICS.map((each) => [each, USUAL_SCORE]),
  ) as Build['characteristics'],
  elements: null,
  overrides: {},
  parts: [],
  legs: 2,
  bandages: 0,
  experience: 0,
}

export const UNHURT: State = {
  wounds: [],
  bleeds: [],
  bloodLoss: 0,
  dying: false,
  doomed: false,
  conditions: [],
  awake: 0,
  slept: 0,
}

export const FIST: Part<'weapon'> = {
  id: 'fist',
  kind: 'weapon',
  name: '',
  description: '',
  weight: 'light',
  die: 4,
  element: 'earth',
  basis: 'agility',
  skillId: null,
  reach: 1,
  cuts: false,
  inHand: true,
}

export const partsOf = <Kind extends PartKind>({ parts }: Build, kind: Kind) =>
  parts.filter((part): part is Extract<Part, { kind: Kind }> => part.kind === kind)

/** Blinded for a while, or by a flaw for good. */
export const isBlind = ({ build, state }: Character): boolean =>
  has(state, 'blinded') || partsOf(build, 'perk').some(({ blinds }) => blinds)

/** What an effect can be laid on. */
export const isThing = ({ kind }: Part): boolean =>
  kind === 'weapon' || kind === 'armour' || kind === 'artifact'

export const ATTRIBUTES = [
  'strength',
  'dexterity',
  'endurance',
  'intellect',
  'wisdom',
  'charisma',
] as const
export type Attribute = (typeof ATTRIBUTES)[number]

/** Each derived value is its attribute times a factor. */
export const DERIVATIONS = {
  unarmedDie: ['strength', 1],
  capacity: ['strength', 2],
  evasion: ['dexterity', 1],
  initiative: ['dexterity', 1],
  maxHp: ['endurance', 5],
  physicalResistance: ['endurance', 0.5],
  mindPoints: ['intellect', 1],
  magicPoints: ['wisdom', 0.5],
  perception: ['wisdom', 1],
  magicResistance: ['charisma', 1],
} as const satisfies Record<string, [Attribute, number]>
export type Derived = keyof typeof DERIVATIONS
export const DERIVED = Object.keys(DERIVATIONS) as Derived[]

export type Stat = Attribute | Derived
export const STATS: Stat[] = [...ATTRIBUTES, ...DERIVED]

/** `rolls` is every roll of the d20, and `checks` those that are neither attacks nor saves. */
export const ROLL_TARGETS = ['rolls', 'checks', 'attack', 'damage', 'save'] as const
export const TARGETS = [...ROLL_TARGETS, 'actions' as const, ...STATS]
/** What an effect can add to. */
export type Target = (typeof TARGETS)[number]

export const BONUS_STATS = [...TARGETS, 'eachRound' as const]

/** One figure of an effect that a sheet keeps. */
export interface Bonus {
  stat: (typeof BONUS_STATS)[number]
  value: number
  /** Narrows it to rolls with the skill of this name. */
  skill?: string
  /** More dice of `damage`, or those of `eachRound`. */
  dice?: string
}

/** What a term of a Gekokujo number can come from. */
export type Source =
  | Target
  | 'eachRound'
  | 'base'
  | 'item'
  | 'feature'
  | 'effect'
  | 'fatigue'
  | 'overload'
  | 'override'
  | 'minimum'
  | 'unlistedLoad'
  | 'spentXp'
  | 'skill'
  | 'untrained'
  | 'modifier'
  | 'takingHalf'
  | 'die'
  | 'level'
  | 'materials'
  | 'forms'
  | 'quality'
  | 'itemLevel'
  | 'spellLevel'
  | 'durability'
  | 'step'
  | 'dice'
  | 'critical'
  | 'hidden'
  | 'damagedWeapon'
  | 'watchfulness'

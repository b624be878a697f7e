import { adjustTo, explain, type Explained } from '../explained'
import type { DamageKind } from './damage'
import { effectsOf, termsOf, type Influence } from './effects'
import type { Load } from './fatigue'
import type { Hero, Laid, State } from './hero'
import type { Rules } from './house-rules'
import { isWeapon } from './item'
import type { MoveEffect } from './move-effect'
import { half } from './rounding'
import { hitPoints, sheetOf } from './sheet'
import { DERIVATIONS, type Attribute, type Source } from './stats'

type Figure = Explained<Source>

export const FIGHT_STATS = [
  'maxHp',
  'evasion',
  'physicalResistance',
  'magicResistance',
  'initiative',
  'perception',
] as const
type FightStat = (typeof FIGHT_STATS)[number]

/** A foe with no sheet has no skills, and its modifier is its whole bonus. */
export interface Skillset {
  skillIds: string[]
  attribute: Attribute
  modifier: number
}

export const SAVE_KINDS = ['negates', 'halves'] as const

/** An attack, a spell or a technique, as it works in a fight. */
export interface Move {
  /** `null` where it needs no roll to hit. */
  attack: Skillset | null
  dice: string
  kind: DamageKind | 'healing'
  /** The difficulty is the skills, the ability's level and the modifier. */
  save: { kind: (typeof SAVE_KINDS)[number]; skillIds: string[]; modifier: number } | null
  effect: MoveEffect | null
  cost?: MoveCost
}

/** What a move takes, beside its own cast, use or item. */
export interface MoveCost {
  actions: number
  /** The pool of a counter, or of mythic charges. */
  pool: string | null
  amount: number
}

export const USUAL_COST: MoveCost = { actions: 1, pool: null, amount: 1 }

export interface OwnMove extends Move {
  name: string
  /** In one fight; `null` is unlimited. */
  uses: number | null
}

export interface StatBlock {
  level: number
  stats: Record<FightStat, number>
  moves: OwnMove[]
}

/** One foe in one fight. A sheet, if it has one, stands in for the block's stats. */
export interface FoeBody {
  block: StatBlock
  sheet: Omit<Hero, 'state'> | null
  state: State
}

export interface Fighter {
  level: number
  stats: Record<FightStat, Figure>
  hp: Figure
  load: Load
  effects: Influence[]
  hero: Hero | null
}

export const UNSKILLED: Skillset = { skillIds: [], attribute: 'dexterity', modifier: 0 }
export const BLANK_MOVE: Move = {
  attack: UNSKILLED,
  dice: '',
  kind: 'physical',
  save: null,
  effect: null,
}

export const BLANK_BLOCK: StatBlock = {
  level: 1,
  stats: {
    maxHp: 20,
    evasion: 10,
    physicalResistance: 0,
    magicResistance: 0,
    initiative: 5,
    perception: 3,
  },
  moves: [],
}

/** A weapon is taken in hand for its own strike. */
export function heroFighter(bare: Hero, more: Laid[], rules: Rules, wieldedId?: string): Fighter {
  const items = bare.items.map((item) =>
    item.id === wieldedId && isWeapon(item) ? { ...item, place: 'worn' as const } : item,
  )
  const hero = { ...bare, items, laid: [...(bare.laid ?? []), ...more] }
  const { level, stats, hp, load } = sheetOf(hero, rules)
  return { level: level.value, stats, hp, load, effects: effectsOf(hero, wieldedId), hero }
}

export function foeFighter(
  body: FoeBody,
  effects: Laid[],
  rules: Rules,
  wieldedId?: string,
): Fighter {
  const { block, sheet, state } = body
  const { level } = block
  if (sheet) return { ...heroFighter({ ...sheet, state }, effects, rules, wieldedId), level }
  const entries = FIGHT_STATS.map((stat) => [stat, blockStat(block, stat, effects)])
  const stats = Object.fromEntries(entries) as Fighter['stats']
  const hp = hitPoints(stats.maxHp.value, state.damage)
  return { level, stats, hp, load: 'normal', effects, hero: null }
}

/** A block has no attributes, so a bonus to one goes straight to what it would give. */
function blockStat(block: StatBlock, stat: FightStat, effects: Influence[]): Figure {
  const [attribute, factor] = DERIVATIONS[stat]
  const scaled = (value: number) => (factor === 0.5 ? half(value) : value * factor)
  const figure = explain<Source>([
    { source: 'base', value: block.stats[stat] },
    ...termsOf(effects, [attribute]).map((term) => ({ ...term, value: scaled(term.value) })),
    ...termsOf(effects, [stat]),
  ])
  return figure.value < 0 ? adjustTo(figure, 0, { source: 'minimum' }) : figure
}

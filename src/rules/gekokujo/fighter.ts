import { adjustTo, explain, type Explained, type Term } from '../explained'
import type { DamageKind } from './damage'
import type { Hero, State } from './hero'
import type { Rules } from './house-rules'
import { half } from './rounding'
import { hitPoints, sheetOf } from './sheet'
import { DERIVATIONS, type Attribute, type Bonus, type Source } from './stats'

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

/** Whatever the GM says a spell or an odd ability does to its bearer. */
export interface Effect {
  name: string
  description: string
  bonuses: Bonus[]
  /** Added to the bearer's rolls to hit, damage and actions. */
  attack: number
  damage: number
  actions: number
  /** Dice that change the bearer's hit points at the end of their turn: `-1d6` burns. */
  hpPerRound: string
  /** The bearer's turns that it lasts; `null` until it is lifted. */
  rounds: number | null
}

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
  effect: Effect | null
}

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
  /** With the fight's effects among their own. */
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

export function heroFighter(bare: Hero, effects: Effect[], rules: Rules): Fighter {
  const passing = effects.map((effect) => ({ ...effect, id: '' }))
  const hero = { ...bare, build: { ...bare.build, effects: [...bare.build.effects, ...passing] } }
  const { level, stats, hp } = sheetOf(hero, rules)
  return { level: level.value, stats, hp, hero }
}

export function foeFighter(body: FoeBody, effects: Effect[], rules: Rules): Fighter {
  const { block, sheet, state } = body
  if (sheet) return { ...heroFighter({ ...sheet, state }, effects, rules), level: block.level }
  const entries = FIGHT_STATS.map((stat) => [stat, blockStat(block, stat, effects)])
  const stats = Object.fromEntries(entries) as Fighter['stats']
  return { level: block.level, stats, hp: hitPoints(stats.maxHp.value, state.damage), hero: null }
}

/** A block has no attributes, so a bonus to one goes straight to what it would give. */
function blockStat(block: StatBlock, stat: FightStat, effects: Effect[]): Figure {
  const [attribute, factor] = DERIVATIONS[stat]
  const scaled = (value: number) => (factor === 0.5 ? half(value) : value * factor)
  const terms = effects.flatMap(({ name, bonuses }) =>
    bonuses
      .filter((bonus) => bonus.stat === stat || bonus.stat === attribute)
      .map(({ stat: to, value }): Term<Source> => ({
        source: 'effect',
        name,
        value: to === stat ? value : scaled(value),
      })),
  )
  const figure = explain<Source>([{ source: 'base', value: block.stats[stat] }, ...terms])
  return figure.value < 0 ? adjustTo(figure, 0, { source: 'minimum' }) : figure
}

export const effectTerms = (effects: Effect[], on: 'attack' | 'damage' | 'actions') =>
  effects.flatMap(({ name, [on]: value }): Term<Source>[] =>
    value ? [{ source: 'effect', name, value }] : [],
  )

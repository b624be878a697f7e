import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import { amount, changesOf, difference, hex, id, level, name, shortText } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Chances, Degree } from '@rules/gekokujo/check'
import type { Fighter, Move, Skillset } from '@rules/gekokujo/fighter'
import type { Condition, Marks } from '@rules/gekokujo/item'
import type { MoveEffect } from '@rules/gekokujo/move-effect'
import type { Reserve } from '@rules/gekokujo/resources'
import type { Phase, RoundState, Turn } from '@rules/gekokujo/turns'
import type { Step } from '@rules/hex/reach'
import type { FatigueLevel } from '@rules/travel/fatigue'
import { effect, move, skillset } from './move'
import type { CheckResult, Figure } from './rolls'
import { massInUnits } from './sheet'

/** Something that a fighter can strike or cast with. */
export interface Means {
  id: string
  kind: 'weapon' | 'unarmed' | 'spell' | 'technique' | 'consumable' | 'own' | 'other'
  name: string
  level: number | null
  /** `null` is unlimited. */
  left: number | null
  /** As it was last used, or else a first guess. */
  move: Move
  /** What it would be aimed with, if it were given a roll to hit. */
  aim: Skillset
  /** The skills that a save would be against, if it were given one. */
  saveSkillIds: string[]
  /** A weapon that its first strike will take in hand. */
  isPacked: boolean
  /** Of a weapon or a consumable. */
  marks?: Marks
}

/** All that a hero or a foe can do, and what it can be done with. */
export interface Repertoire {
  /** `null` for a foe with no sheet. */
  skills: { id: string; name: string; level: number }[] | null
  purses: Pick<Reserve, 'pool' | 'kind' | 'name' | 'level' | 'left'>[]
  means: Means[]
}

export interface FighterView extends Omit<Fighter, 'hero' | 'effects'>, Turn, Repertoire {
  id: string
  phase: Phase
  actions: Figure
  actionsLeft: number
  fatigue: FatigueLevel
  items: { id: string; name: string; isLight: boolean; marks: Marks }[]
  /** A first guess. */
  hidesWith: Skillset
  /** The ids of those effects that `effect.list` does not know yet. */
  olderEffectIds: string[]
}

export interface CombatView extends RoundState {
  round: number
  /** By phase; within one, the hidden and then the quickest first, for when order matters. */
  fighters: FighterView[]
}

export interface TargetOdds {
  id: string | null
  name: string
  hit: { bonus: Figure; difficulty: Figure; chances: Chances } | null
  save: { bonus: Figure; difficulty: Figure; chance: number } | null
  /** The mean of the hit points lost, or of those healed. */
  expected: number
  /** What the striker's effects add to the damage. */
  adds: { terms: Figure['terms']; dice: { name: string; dice: string }[] }
  /** What doubles or halves the damage before any die is thrown. */
  scaledBy: ('hidden' | 'damagedWeapon')[]
}

/** The players are not told a difficulty that a foe sets. */
export type FightCheck = Omit<CheckResult, 'difficulty'> & { difficulty: number | null }

export interface Impact {
  /** Empty for an item that nobody holds. */
  name: string
  hit: FightCheck | null
  save: { total: Figure; difficulty: number | null; saved: boolean } | null
  /** Whether the GM ruled on the hit. */
  ruled: Degree | null
  amount: Figure | null
  /** Told of the party's side alone. */
  hp: Change<number> | null
  down: boolean
  effect: Pick<MoveEffect, 'name' | 'rounds' | 'lasts'> | null
  item: { name: string; condition: Condition } | null
}

export interface StrikeResult {
  roll: Roll | null
  impacts: Impact[]
}

/** Costs no action. */
const free = z.boolean().default(false)

const strike = z.strictObject({
  /** A token, or a hero outside a fight; so are the targets. */
  id,
  meansId: id,
  move: move.optional(),
  targetIds: z.array(id).max(100).default([]),
  /** Aims at a thing in place of its holder, who is the one target if it has any. */
  item: z
    .union([
      z.strictObject({ id }),
      z.strictObject({
        name,
        durability: level,
        mass: massInUnits,
        damaged: z.boolean().default(false),
      }),
    ])
    .optional(),
  free,
  /** Allies save even against what does them no damage. */
  resisted: z.boolean().optional(),
  /** The GM's word in place of the roll to hit, or of the hit points. */
  ruling: z
    .strictObject({
      degree: z.enum(['criticalSuccess', 'success', 'failure']).nullable().default(null),
      amount: amount.nullable().default(null),
      reason: shortText.default(''),
    })
    .prefault({}),
})
export type Strike = z.output<typeof strike>

/** By default, every opponent who is still standing can see. */
const watched = { id, observerIds: z.array(id).max(200).optional() }
const hiding = { ...watched, skills: skillset.prefault({}) }

export const combatApi = {
  'tactics.get': query('The phase, and each fighter’s live numbers', {
    fightId: id,
  }).returns<CombatView>(),
  'tactics.reach': query('Where a fighter can go; a cost is in actions', { id }).returns<Step[]>(),
  'tactics.odds': query('The chances of a strike', strike.shape).returns<TargetOdds[]>(),
  'tactics.hidingOdds': query('The chance to hide', hiding).returns<{
    bonus: Figure
    difficulty: Figure
    chance: number
  }>(),

  'hero.means': query('What a hero can strike, cast or heal with', { id }).returns<Repertoire>(),
  'hero.setMove': command('Says how a weapon, spell, technique or consumable works', {
    id,
    meansId: id,
    /** `null` goes back to the first guess. */
    move: move.nullable(),
  }),

  'tactics.next': command('Begins the fight, or ends the turn of the side that is acting', {
    fightId: id,
  }),
  'tactics.setAmbush': command('Has all the enemies go first, or not', {
    fightId: id,
    ambush: z.boolean(),
  }),
  'tactics.move': command('Walks to a hex, for as many actions as it takes', { id, to: hex }),
  'tactics.strike': command(
    'Attacks, casts or heals, in a fight or out of one; dice keys are `hit/<target>`, `save/<target>`, `damage` and `damage/<effect>`',
    strike.shape,
  ).returns<StrikeResult>(),
  'tactics.act': command('Spends an action on something else', { id, text: name, free }),
  'tactics.hide': command('Tries to hide; the key of its die is `roll`', { ...hiding, free }),
  'tactics.noise': command(
    'Gives the best observer a check; the key of its die is `roll`',
    watched,
  ),
  'tactics.adjust': command('Sets by hand what the turn rules keep', {
    id,
    changes: changesOf({
      boss: z.boolean(),
      actionsLeft: z.int().min(0).max(20),
      stealth: z.int().min(-999).max(9999).nullable(),
    }),
  }),
  'tactics.changeHp': command('Heals a fighter, or with a negative number hurts them', {
    id,
    by: difference,
    reason: shortText.default(''),
  }),
  'tactics.addEffect': command('Lays an effect on a fighter', { id, effect }),
  'tactics.removeEffect': command('Lifts an effect', { id, effectId: id }),
}

export type CombatError =
  | 'noActions'
  | 'badSunder'
  | 'notHiding'
  | 'noObservers'
  | 'cannotAfford'
  | 'notAtHand'
  | 'tooLaden'

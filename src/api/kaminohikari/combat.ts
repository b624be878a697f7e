import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Failure } from '@api/base/errors'
import { changesOf, hex, id, name, text } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Step } from '@rules/hex/reach'
import type { Manner } from '@rules/kaminohikari/attempt'
import type { Figure } from '@rules/kaminohikari/character'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import { BASES, type Basis } from '@rules/kaminohikari/elements'
import { AIMS } from '@rules/kaminohikari/location'
import { STANCES, type Stance, type Turn } from '@rules/kaminohikari/turns'
import { artUse } from './art'
import { count, manner, type Contest, type PoolOdds, type Throw } from './rolls'
import { MAX_SCORE, type CharacterView } from './sheet'
import type { Damage, Injury } from './wounds'

export const MAX_HEIGHT = 999

const off = z.boolean().default(false)
const points = z.int().min(0).max(999)

const attack = z.strictObject({
  kind: z.literal('attack'),
  /** `fist` for none. */
  weaponId: id,
  targetId: id,
  /** By default, what each one's sheet, weapon and style imply. */
  basis: z.enum(BASES).optional(),
  manner: manner.optional(),
  defence: manner.optional(),
  manoeuvres: z
    .strictObject({
      aim: z.enum(AIMS).default('anywhere'),
      disarm: off,
      feint: off,
      extraDamage: count,
      knockdown: off,
      grapple: off,
    })
    .prefault({}),
  /** What a disarming blow is aimed at, by default the weapon in use, and whether it breaks it. */
  disarmsId: id.optional(),
  breaks: z.boolean().optional(),
  /** By default, as the weapon cuts. */
  bleeds: z.boolean().optional(),
  /** Who spends the dice that concentration has earned them. */
  focused: off,
  defenceFocused: off,
  /** The ally who gives the other element of a combination, and pays as much when it lands. */
  partnerId: id.optional(),
  /** Answers a miss. */
  counter: off,
  /** The GM's word in place of the cost, the rolls to hit, or the damage. */
  cost: points.optional(),
  hits: z.boolean().optional(),
  damage: z.int().min(0).max(9999).optional(),
})
export type Attack = z.output<typeof attack>

const action = z.discriminatedUnion('kind', [
  attack,
  artUse.extend({ kind: z.literal('art') }),
  z.strictObject({ kind: z.literal('move'), to: hex }),
  z.strictObject({ kind: z.literal('speak'), text: text.min(1) }),
  z.strictObject({ kind: z.literal('ready'), text: name, complex: off, weaponId: id.optional() }),
  z.strictObject({ kind: z.literal('stand') }),
  /** These two take the whole round. */
  z.strictObject({ kind: z.literal('bandage'), targetId: id, bleedId: id }),
  z.strictObject({ kind: z.literal('escape') }),
  z.strictObject({
    kind: z.literal('other'),
    text: name,
    cost: points,
    breakable: z.boolean().default(true),
  }),
])
export type Action = z.output<typeof action>

export interface FighterView extends CharacterView, Turn<Action> {
  /** The initiative as it counts in this round. */
  order: number | null
  pointsLeft: number
  stances: Stance[]
  /** The pool against a plain blow from a neighbour. */
  defence: Figure
  weaponId: string
  styleId: string | null
  height: number
}

/** A tick, a recovery roll or an unstoppable action that the end of the round calls for. */
export interface Due {
  id: string
  combatantId: string
  kind: 'bleed' | 'dazed' | 'stunned' | 'stunEnds' | 'effect' | 'carried'
  /** The dice of a bleed or an effect, or the need of a roll with its penalties. */
  detail: string
  /** Of an effect. */
  name?: string
  done: boolean
}

export interface AttackOdds extends PoolOdds {
  cost: number
  raises: number
  damage: Damage | null
  /** The chance of each band of damage on a hit to the body. */
  bands: Record<'negligible' | 'ordinary' | 'serious' | 'dying', number> | null
  tooFar: boolean
  /** What the two pools are made of, with the defaults filled in. */
  basis: Basis
  manner: Manner
  defence: Manner
  /** Whether it would run into the next round. */
  carries: boolean
  /** Why it would be refused. */
  obstacle: Failure | null
  /** The counterattack that would answer a miss by itself. */
  answer: PoolOdds | null
}

/** What going on with a carried action would come to, as things stand. */
export interface CarriedOutlook {
  /** The points that it still needs. */
  owed: number
  obstacle: Failure | null
  /** Whether the GM's word can set that obstacle aside. */
  canOverrule: boolean
  odds: AttackOdds | null
}

export const combatApi = {
  'clash.get': query('Each fighter in order of initiative, and what the round’s end calls for', {
    fightId: id,
  }).returns<{
    round: number
    fighters: FighterView[]
    due: Due[]
  }>(),
  'clash.reach': query('Where a fighter can get by the end of the next round, in speed points', {
    id,
  }).returns<Step[]>(),
  'clash.odds': query('The chances of an attack', { id, action: attack }).returns<AttackOdds>(),
  'clash.carried': query('What has become of a carried action, and its chances now', {
    id,
    defenceFocused: off,
  }).returns<CarriedOutlook | null>(),

  'clash.next': command(
    'Sees to what is due and begins a round; initiative’s dice keys are token ids',
    { fightId: id },
  ),
  'clash.settle': command('Sees to one thing that is due; the key of its dice is its id', {
    id,
    dueId: id,
  }),
  'clash.setStance': command('Changes stance at the start of a round', {
    id,
    stance: z.enum(STANCES),
  }),
  'clash.act': command(
    'Pays for an action and does it, or carries it over; dice keys are `attack`, `attack/against`, `location`, `damage` and `concentration`',
    { id, action },
  ),
  'clash.resume': command('Goes on with an action that was carried over, if it still can be done', {
    id,
    /** Lands it on a target that has gone out of reach. */
    overrule: off,
    defenceFocused: off,
  }),
  'clash.breakOff': command('Drops such an action, and refunds nothing', { id, overrule: off }),
  'clash.guard': command('Guards a neighbour; `null` stops', { id, wardId: id.nullable() }),
  'clash.choose': command('Chooses the weapon and the style that a fighter goes on using', {
    id,
    changes: changesOf({ weaponId: id, styleId: id.nullable() }),
  }),
  'clash.adjust': command('Sets by hand what the turn rules keep', {
    id,
    changes: changesOf({
      initiative: z.int().min(0).max(999),
      precedence: z.int().min(-9999).max(9999),
      pointsLeft: z
        .int()
        .min(0)
        .max(10 * MAX_SCORE),
      stance: z.enum(STANCES),
      concentrating: z.boolean(),
      /** The dice of concentration go to the next roll that the rules call for in this round. */
      focusPledged: z.boolean(),
      height: z.int().min(-MAX_HEIGHT).max(MAX_HEIGHT),
    }),
  }),
}

export type CombatError =
  | 'noFocus'
  | 'noLegs'
  | 'entangled'
  | 'prone'
  | 'noCounter'
  | 'stanceForbids'
  | 'stanceClosed'
  | 'stanceTooLate'
  | 'notInHand'
  | 'wholeRound'
  | 'noSpeed'
  | 'actionPending'
  | 'unbreakable'
  | 'cannotGuard'
  | 'targetGone'
  | 'targetTooFar'
  | 'wayBlocked'
  | 'weaponBroken'
  | 'uselessArm'
  | 'noSecondStyle'
  | 'allyLacksStyle'

export interface CombatEntries {
  round: { round: number }
  initiative: { who: string; thrown: Throw }
  stance: { who: string; stance: Stance }
  guarding: { who: string; ward: string | null }
  deed: { who: string; action: 'speak' | 'ready' | 'stand'; text: string }
  carried: { who: string; action: Action['kind']; text: string; owed: number | null }
  attack: {
    who: string
    target: string
    weapon: string
    counter: boolean
    manoeuvres: Manoeuvres
    /** `null` where the GM ruled. */
    contest: Contest | null
    hit: boolean
    roll: Roll | null
    injury: Injury | null
    dropped: string | null
    broken?: boolean
    /** The ally in a combination. */
    partner?: string
  }
}

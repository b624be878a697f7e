import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, hex, id, name, text } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Step } from '@rules/hex/reach'
import type { Figure } from '@rules/kaminohikari/character'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import { BASES } from '@rules/kaminohikari/elements'
import { AIMS } from '@rules/kaminohikari/location'
import { STANCES, type Stance, type Turn } from '@rules/kaminohikari/turns'
import { count, manner, type Contest, type PoolOdds, type Throw } from './rolls'
import { MAX_SCORE, type CharacterView } from './sheet'
import type { Injury } from './wounds'

const off = z.boolean().default(false)
const points = z.int().min(0).max(999)

const attack = z.strictObject({
  kind: z.literal('attack'),
  /** `fist` for none. */
  weaponId: id,
  targetId: id,
  /** By default, the weapon's own basis and skill, and the defender's best skill. */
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
  /** By default, as the weapon cuts. */
  bleeds: z.boolean().optional(),
  /** Who spends the dice that concentration has earned them. */
  focused: off,
  defenceFocused: off,
  /** The ally who gives the other element of a combination, and pays as much. */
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
}

/** A tick or a recovery roll that the end of the round calls for. */
export interface Due {
  id: string
  combatantId: string
  kind: 'bleed' | 'dazed' | 'stunned' | 'stunEnds'
  /** The dice of a bleed, or the need of a roll. */
  detail: string
  done: boolean
}

export interface AttackOdds extends PoolOdds {
  cost: number
  raises: number
  damage: { dice: Figure; die: number } | null
  /** The chance of each band of damage on a hit to the body. */
  bands: Record<'negligible' | 'ordinary' | 'serious' | 'dying', number> | null
  tooFar: boolean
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
  'clash.resume': command('Goes on with an action that was carried over', { id }),
  'clash.breakOff': command('Drops such an action, and refunds nothing', { id, overrule: off }),
  'clash.guard': command('Guards a neighbour; `null` stops', { id, wardId: id.nullable() }),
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
  }
}

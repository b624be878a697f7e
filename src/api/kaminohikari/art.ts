import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Failure } from '@api/base/errors'
import { changesOf, id } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Art, ArtKind } from '@rules/kaminohikari/arts'
import type { Figure } from '@rules/kaminohikari/character'
import { AIMS, type Aim } from '@rules/kaminohikari/location'
import type { Undertaking } from '@rules/kaminohikari/working'
import { count, manner, type Contest, type PoolOdds, type Trial } from './rolls'
import { artRef, workingFields } from './working'
import type { Damage, Injury } from './wounds'

const MAX_TARGETS = 50

export const artUse = z.strictObject({
  art: artRef,
  /** By default the doer, the doer's party or the nearest foe on the board, as the art is aimed. */
  targetIds: z.array(id).max(MAX_TARGETS).optional(),
  /** Each adds a die of damage, or one more ofuda made. */
  raises: count,
  /** Where a blow against defence lands, for the raises that a weapon's aim takes. */
  aim: z.enum(AIMS).optional(),
  /** How the targets defend; by default, each in their usual way. */
  defence: manner.optional(),
  /** In a fight, spends the dice that concentration has earned. */
  focused: z.boolean().default(false),
  /** Joins its element with the one that generates it: the doer's own, or else that ally's. */
  combined: z.boolean().optional(),
  partnerId: id.optional(),
})
export type ArtUse = z.output<typeof artUse>

export interface ArtView extends Art {
  undertaking: Undertaking | null
}

export interface ArtOdds {
  /** `null` outside a fight. */
  speed: Figure | null
  /** The time that it has yet to take before it is rolled. */
  minutes: number
  /** The ofuda and the counter that it spends. */
  spends: { name: string; amount: number; held: number }[]
  /** One against a need, or one against each target's defence. */
  rolls: (PoolOdds & { target: string | null })[]
  damage: Damage | null
  /** It is a blow, but has no dice of damage and lays nothing. */
  harmless: boolean
  targetIds: string[]
  /** Who could give the other element of a combination. The doer is among them if a second style can. */
  partners: { id: string; name: string }[]
  /** Why it would be refused. */
  obstacle: Failure | null
}

/** An `id` here is that of a sheet, or of a token in a fight. */
export const artApi = {
  'art.list': query('The techniques, magic styles, ofuda and rituals of a sheet, as actions', {
    id,
  }).returns<ArtView[]>(),
  'art.targets': query(
    'Whom an art may be aimed at: the doer, then the others, the likeliest first',
    {
      id,
    },
  ).returns<{ id: string; name: string }[]>(),
  'art.odds': query('What an art would cost, and its chances', {
    id,
    ...artUse.shape,
  }).returns<ArtOdds>(),
  'art.define': command('Says how an art works; what is left out stays as it was, or as guessed', {
    id,
    art: artRef,
    changes: changesOf(workingFields),
  }),
  'art.use': command(
    'Does an art, or begins one that takes time; dice keys are `roll`, or `attack` and `attack/against`, then `location` and `damage`, with `2/` before a second target’s, and `backlash` if it fails. Outside a fight’s rounds it returns what came of it',
    { id, ...artUse.shape },
  ).returns<ArtEntries['art'][]>(),
  'art.attune': command('Lets go of the attuned artifact, and begins to attune another', {
    id,
    partId: id,
  }),
  'art.abandon': command('Gives up an art or an attuning that was begun', { id, art: artRef }),
}

export type ArtError =
  'noSuchArt' | 'artCosts' | 'artUnderWay' | 'artTooSlow' | 'artTooFar' | 'artCannotAim'

export interface ArtEntries {
  /** An art that is rolled against defence, or deals damage, has one for each target. */
  art: {
    who: string
    name: string
    art: ArtKind
    targets: string[]
    aim?: Aim
    trial: Trial | null
    contest: Contest | null
    success: boolean
    roll: Roll | null
    injury: Injury | null
    spent: { name: string; amount: number; left: number }[]
    /** The ofuda, or their energy. */
    made: number
  }
  /** What an art that failed did to its doer. */
  backlash: { who: string; name: string; roll: Roll | null; injury: Injury }
  undertaking: {
    who: string
    name: string
    work: 'art' | 'making' | 'attuning'
    stage: 'begun' | 'abandoned' | 'complete'
    minutes: number
  }
}

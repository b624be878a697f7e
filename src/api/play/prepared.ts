import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, moment, name, optional, rating, site, type Created } from '@api/base/fields'
import { ENCOUNTER_KINDS, foeCounts, type EncounterKind, type FoeCount } from '@api/world/event'
import type { Hex } from '@rules/hex/grid'
import { reward, rewardChanges, type Reward } from './reward'

/**
 * An encounter written in advance. It meets the party in its hex, or at its time, or with both
 * pins in that hex from that time on. With neither it waits to replace a rolled event.
 */
export interface Prepared {
  id: string
  name: string
  kind: EncounterKind
  rating: number | null
  mapId: string | null
  hex: Hex | null
  at: number | null
  foes: FoeCount[]
  used: boolean
  reward: Reward
}

const preparedFields = {
  name,
  kind: z.enum(ENCOUNTER_KINDS),
  rating: rating.nullable(),
  site: site.nullable(),
  at: moment.nullable(),
  foes: foeCounts,
  used: z.boolean(),
  reward,
}

export const preparedApi = {
  'prepared.list': query('Every prepared encounter', {}).returns<Prepared[]>(),
  'prepared.create': command('Prepares an encounter', {
    ...optional(preparedFields),
    name,
  }).returns<Created>(),
  'prepared.edit': command('Changes a prepared encounter', {
    id,
    changes: changesOf({ ...preparedFields, reward: rewardChanges }),
  }),
  'prepared.remove': command('Deletes a prepared encounter', { id }),
}

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Spot } from '@api/base/entries'
import { changesOf, id, optional, type Created } from '@api/base/fields'
import { texts } from '@api/base/prose'
import { recordFields } from './atlas'
import { PARTY_ID } from './group'

export const MAX_RUMOUR_LENGTH = 500

export interface Rumour {
  id: string
  /** Its words. */
  name: string
  truth: boolean
  targetId: string | null
  /** Where it can be heard; `null` is anywhere. */
  placeId: string | null
  /** Hearing it puts the place that it points at on the players' map. */
  reveals: boolean
  /** It is going round. One that is not waits for a step of a plan. */
  afoot: boolean
  heardAt: number | null
  heardInId: string | null
  picture: string | null
}

const rumourFields = {
  name: z.string().trim().min(1).max(MAX_RUMOUR_LENGTH),
  truth: z.boolean(),
  targetId: id.nullable(),
  placeId: id.nullable(),
  reveals: z.boolean(),
  afoot: z.boolean(),
  picture: recordFields.picture,
}

export const rumourApi = {
  'rumour.list': query('The rumours of the atlas', {}).returns<Rumour[]>(),
  'rumour.create': command('Adds a rumour to the atlas; its `name` is what is said', {
    ...optional(rumourFields),
    name: rumourFields.name,
    texts,
  }).returns<Created>(),
  'rumour.edit': command('Changes a rumour', { id, changes: changesOf(rumourFields) }),
  'rumour.hear': command('Tells the players a rumour, where that group stands', {
    id,
    groupId: id.default(PARTY_ID),
  }),
  'rumour.remove': command('Deletes a rumour', { id }),
}

export type RumourError = 'rumourHeard'

export interface RumourEntries {
  /**
   * `marked` is the place that it put on the players' map, with no label if that is another map.
   * Whether it is true is not written.
   */
  rumour: { text: string; marked: Spot | null }
}

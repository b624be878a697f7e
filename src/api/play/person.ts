import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, name, optional, shortText, type Created } from '@api/base/fields'
import { texts } from '@api/base/prose'
import { recordFields, type AtlasRecord, type MayBeNote } from './atlas'

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'loyal'] as const
export type Attitude = (typeof ATTITUDES)[number]

export const MAX_TIES = 50

/** To another record or to a hero, with what this person is to them. */
const tie = z.strictObject({ toId: id, label: shortText })
export type Tie = z.output<typeof tie>

export interface Person extends AtlasRecord, MayBeNote {
  /** A trade or a rank, as the players would know it. */
  role: string
  placeId: string | null
  factionId: string | null
  /** The foe of the bestiary whose figures they fight with. */
  foeId: string | null
  /** To the party. */
  attitude: Attitude
  ties: Tie[]
}

const personFields = {
  name,
  role: shortText,
  placeId: id.nullable(),
  factionId: id.nullable(),
  foeId: id.nullable(),
  attitude: z.enum(ATTITUDES),
  ties: z.array(tie).max(MAX_TIES),
  ...recordFields,
}

export const personApi = {
  'person.list': query('The people of the atlas', {}).returns<Person[]>(),
  'person.create': command('Adds a person to the atlas', {
    ...optional(personFields),
    name,
    texts,
  }).returns<Created>(),
  'person.edit': command('Changes a person', { id, changes: changesOf(personFields) }),
  'person.remove': command('Deletes a person', { id }),
}

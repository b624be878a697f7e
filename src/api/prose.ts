import { z } from 'zod'
import { query, save } from './contract'
import { id, LIMITS } from './fields'

export const AUDIENCES = ['public', 'secret'] as const
export type Audience = (typeof AUDIENCES)[number]

export const proseApi = {
  'prose.get': query('The public and secret notes of a hero, group, place or encounter', {
    ownerId: id,
  }).returns<Record<Audience, string>>(),
  'prose.save': save('Stores a note; no undo or retcon touches it', {
    ownerId: id,
    audience: z.enum(AUDIENCES),
    text: z.string().max(LIMITS.prose),
  }),
}

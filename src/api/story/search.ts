import { z } from 'zod'
import { query } from '@api/base/contract'
import { language, text, type Site } from '@api/base/fields'

/** The things that a note can refer to. */
export const LINKABLE = [
  'note',
  'hero',
  'group',
  'place',
  'person',
  'faction',
  'quest',
  'rumour',
  'table',
  'foe',
  'prepared',
] as const
type Linkable = (typeof LINKABLE)[number]

export interface Hit {
  kind: Linkable | 'entry' | 'encounter' | 'session' | 'deadline' | 'hex' | 'post' | 'draft'
  id: string
  title: string
  excerpt: string
  site?: Site
  /** Of a note that has its seat there. */
  inAtlas?: true
}

/** Owns the GM's own words for the spelling check, one to a line, as secret prose. */
export const OWN_WORDS = 'own-words'

export const searchApi = {
  'search.names': query('Every name in the campaign', {}).returns<string[]>(),
  'search.find': query('Finds words in any form, in names, notes, posts and the chronicle', {
    text,
    language,
    limit: z.int().min(1).max(200).default(30),
    /** Only what can be referred to, and by name alone. */
    linkable: z.boolean().default(false),
  }).returns<Hit[]>(),
  'search.locate': query('What an id names; `null` if it is gone', {
    id: text,
  }).returns<Hit | null>(),
}

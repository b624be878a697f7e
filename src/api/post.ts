import { z } from 'zod'
import { query, save } from './contract'
import { webLink, type DocNode } from './document'
import { id, language, LIMITS, type Created } from './fields'

export const DIALECTS = ['bbcode', 'markdown', 'text'] as const
export type Dialect = (typeof DIALECTS)[number]

export const SECTIONS = ['time', 'route', 'fights', 'events', 'party', 'squads', 'needs'] as const
export type Section = (typeof SECTIONS)[number]

/** The GM's own words before a section, or after them all, are public prose of this owner. */
export const proseOwnerOf = (place: Section | 'end'): string => `post/${place}`

/** A longer backlog takes several posts, the oldest entries first. */
export const MAX_POST_ENTRIES = 1000

export interface Written {
  text: string
  document: DocNode
  /** Lines for one player, in a dialect that has no private block. They are not in the text. */
  privately: { to: string; text: string }[]
}

export interface Draft extends Written {
  entryIds: string[]
  /** Those of them that the chosen sections leave out. */
  untoldIds: string[]
  remaining: number
}

export interface Post {
  id: string
  realTime: number
  at: number
  link: string
  text: string
  /** How many of its entries have changed since. */
  wrong: number
}

const style = { dialect: z.enum(DIALECTS), language }
const ids = z.array(id).max(MAX_POST_ENTRIES).default([])

export const postApi = {
  'post.draft': query('The post for all that is unpublished', {
    ...style,
    sections: z
      .array(z.enum(SECTIONS))
      .max(SECTIONS.length)
      .default([...SECTIONS]),
  }).returns<Draft>(),
  'post.piece': query(
    'A short post: an auto-battle, a round of a fight, a sheet, or a correction',
    {
      ...style,
      about: z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.enum(['battle', 'round', 'sheet']), id }),
        z.strictObject({ kind: z.literal('correction') }),
      ]),
    },
  ).returns<Written>(),
  'post.list': query('The published posts, newest first', {}).returns<Post[]>(),
  'post.publish': save('Marks a draft as posted, and clears the GM’s words from the next', {
    text: z.string().max(10 * LIMITS.prose),
    link: webLink.default(''),
    entryIds: ids,
    untoldIds: ids,
  }).returns<Created>(),
  'post.catchUp': save('Takes all that is unpublished as already told', {}),
  'post.acknowledge': save('Takes the published posts as corrected', {}),
  'post.setLink': save('Changes a post’s link', { id, link: webLink }),
  'post.retract': save('Takes a post as never published', { id }),
}

import { z } from 'zod'
import { query, save } from '@api/base/contract'
import { webLink, type DocNode } from '@api/base/document'
import { id, language, LIMITS, type Created } from '@api/base/fields'

export const DIALECTS = ['bbcode', 'markdown', 'text'] as const
export type Dialect = (typeof DIALECTS)[number]

export const SECTIONS = ['time', 'route', 'fights', 'events', 'party', 'squads', 'needs'] as const
export type Section = (typeof SECTIONS)[number]

/** Where the GM's own words may stand. */
export const PLACES = [...SECTIONS, 'end'] as const
export type Place = (typeof PLACES)[number]

/** The GM's own words before a section, or after them all, are public prose of this owner. */
export const proseOwnerOf = (place: Place): string => `post/${place}`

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
  /** How many pieces of text are kept out for their private tags. `post.leftOut` gives them. */
  heldBack: number
}

/** Words with a private tag that cannot be made a private block. */
export interface HeldBack {
  reason: 'brokenTag' | 'unknownHero' | 'tagInLine'
  text: string
}

/** What the draft does not tell. It is for the GM alone. */
export interface LeftOut {
  heldBack: HeldBack[]
  waiting: { section: Section; lines: { id: string; text: string }[] }[]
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

const COPIED = ['post', 'correction'] as const
type Copied = (typeof COPIED)[number]

const style = { dialect: z.enum(DIALECTS), language }
const sections = z
  .array(z.enum(SECTIONS))
  .max(SECTIONS.length)
  .default([...SECTIONS])
const ids = z.array(id).max(MAX_POST_ENTRIES).default([])

export const postApi = {
  'post.draft': query('The post for all that is unpublished', {
    ...style,
    sections,
  }).returns<Draft>(),
  'post.leftOut': query(
    'What the draft holds back, and what waits in sections that are not chosen',
    { language, sections },
  ).returns<LeftOut>(),
  'post.copy': save('Gives the draft, and keeps it as it reads now for `post.mark`', {
    ...style,
    sections,
  }).returns<Draft>(),
  'post.copyCorrection': save(
    'Gives the correction, and keeps it as it reads now for `post.acknowledge`',
    style,
  ).returns<Written>(),
  'post.copies': query('The texts that are copied and not yet marked', {}).returns<
    Record<Copied, string | null>
  >(),
  'post.forgetCopy': save('Takes a copied text as never sent', { of: z.enum(COPIED) }),
  'post.mark': save(
    'Marks as posted what was last copied or, with no copy, the draft as it stands',
    { ...style, sections, link: webLink.default('') },
  ).returns<Created>(),
  'post.passOver': save('Takes some entries as not worth telling', { entryIds: ids }).returns<{
    ids: string[]
  }>(),
  'post.bringBack': save('Reverses `post.passOver`, given what that returned', { ids }),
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
  'post.list': query('The published posts, newest first', {
    withText: z.boolean().default(true),
  }).returns<Post[]>(),
  'post.publish': save('Marks a draft as posted, and clears the GM’s words from the next', {
    text: z.string().max(10 * LIMITS.prose),
    link: webLink.default(''),
    entryIds: ids,
    untoldIds: ids,
  }).returns<Created>(),
  'post.catchUp': save('Takes all that is unpublished as already told', {}),
  'post.acknowledge': save(
    'Takes as sent the correction that was last copied or, with no copy, the present one',
    {},
  ),
  'post.setLink': save('Changes a post’s link', { id, link: webLink }),
  'post.retract': save('Takes a post as never published', { id }),
}

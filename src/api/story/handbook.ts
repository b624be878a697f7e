import { z } from 'zod'
import { query, save } from '@api/base/contract'
import type { DocNode } from '@api/base/document'
import { id, language, shortText } from '@api/base/fields'
import type { Glyph } from '@api/base/glyphs'
import type { PlayerMap } from './player'
import { DIALECTS } from './post'

export const HANDBOOK_SECTIONS = [
  'heroes',
  'maps',
  'quests',
  'rumours',
  'places',
  'people',
  'factions',
  'foes',
  'squads',
  'notes',
  'story',
] as const
export type HandbookSection = (typeof HANDBOOK_SECTIONS)[number]

/** A skill, an item, a wound: anything that a sheet lists. */
export interface SheetLine {
  name: string
  /** Its figures, in a few words. */
  detail: string
  text: string
  parts?: SheetLine[]
}

/** A whole sheet in words, in a shape that suits any game. */
export interface Portrayal {
  /** How the hero is doing. */
  summary: string[]
  gauges: { name: string; left: number; max: number }[]
  tables: { title: string; figures: { name: string; value: string; note: string }[] }[]
  lists: { title: string; lines: SheetLine[] }[]
}

export interface Article {
  /** Of the thing that it is about, which is what a reference names. */
  id: string
  title: string
  facts: string[]
  glyph?: Glyph
  portrait?: string
  sheet?: Portrayal
  map?: PlayerMap
  body: DocNode[]
}

export interface Handbook {
  name: string
  now: string
  /** Only those that have something in them. */
  sections: { key: HandbookSection; title: string; articles: Article[] }[]
}

/** A section as one post of the forum, or as one of several if it is too long. */
export interface SectionPost {
  id: string
  title: string
  text: string
  stamp: string
  /** When it was last copied, by the real clock, and whether it has changed since. */
  copied: { realTime: number; changed: boolean } | null
}

export const handbookApi = {
  'player.handbook': query('The players’ handbook, as data', { language }).returns<Handbook>(),
  'player.sections': query('The handbook as BBCode, a post for each section', {
    language,
  }).returns<SectionPost[]>(),
  'player.markCopied': save('Notes that a section was copied, given its `id` and `stamp`', {
    id,
    stamp: shortText,
  }),
  'player.article': query('Anything in the handbook as a post; `null` if it is not there', {
    id,
    dialect: z.enum(DIALECTS),
    language,
  }).returns<{ text: string; isSheet: boolean } | null>(),
}

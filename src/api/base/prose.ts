import { z } from 'zod'
import { query, save } from './contract'
import { document, type DocNode } from './document'
import { id, LIMITS } from './fields'
import type { Saved } from './version'

export const AUDIENCES = ['public', 'secret'] as const
export type Audience = (typeof AUDIENCES)[number]

/** Owns the half-written line of the chronicle, as secret prose. */
export const CHRONICLE_DRAFT = 'chronicle-draft'

/** Of a sheet that is imported: it goes to the hero's secret notes. */
export const sheetNote = z.string().max(LIMITS.prose).default('')

const plainOrRich = z.union([z.string().max(LIMITS.prose), document]).optional()
/** The notes that a new thing is made with. */
export const texts = z.strictObject({ public: plainOrRich, secret: plainOrRich }).optional()
export type Texts = NonNullable<z.output<typeof texts>>

export const proseApi = {
  'prose.get': query('The public and secret notes of a hero, group, place or encounter', {
    ownerId: id,
  }).returns<Record<Audience, string>>(),
  'prose.save': save('Stores a note; no undo or retcon touches it', {
    ownerId: id,
    audience: z.enum(AUDIENCES),
    text: z.string().max(LIMITS.prose),
    /** The text that the new one was made from. */
    base: z.string().optional(),
  }).returns<Saved | null>(),
  'prose.documents': query('The same notes with their formatting and references', {
    ownerId: id,
  }).returns<Record<Audience, DocNode>>(),
  'prose.write': save('Stores a note with its formatting and references', {
    ownerId: id,
    audience: z.enum(AUDIENCES),
    body: document,
    base: document.optional(),
  }).returns<Saved | null>(),
}

export type ProseError = 'textUnsaved'

// The shapes of the library's files, once a language has been chosen.
import { z } from 'zod'
import { name, rating, text } from '@api/base/fields'
import { FOE_GLYPHS } from '@api/base/glyphs'
import { STOCK_TERRAINS } from '@api/world/terrain'
import { COLUMNS, type Column } from '@rules/stocking/vocabulary'
import { PURPOSES, THING_KINDS } from '@rules/tables/table'
import { libraryKey } from './halves'

export const BETWEEN_CELLS = ' ; '
export const COLUMN_KEYS = Object.keys(COLUMNS) as Column[]

const listed = (between: string) =>
  z.string().transform((words) => words.split(between).map((each) => each.trim()))

/** `3`, `1-3` or `6+` */
const span = z.coerce
  .string()
  .regex(/^\d+(-\d+|\+)?$/)
  .transform((written) => {
    const [from = 0, to = from] = written.split(/[-+]/).filter(Boolean).map(Number)
    return { from, to: written.endsWith('+') ? null : to }
  })

/** `wolf`, `wolf x3` or `wolf x?` */
const counted = z
  .string()
  .regex(/^[a-z\d-]+( x(\d+|\?))?$/)
  .transform((written) => {
    const [key = '', count = '1'] = written.split(' x')
    return { key, count: count === '?' ? null : Number(count) }
  })

const cell = z.union([text, z.int(), z.literal(true)]).optional()

const row = z.strictObject({
  ...(Object.fromEntries(COLUMN_KEYS.map((key) => [key, cell])) as Record<Column, typeof cell>),
  key: libraryKey.optional(),
  text: text.default(''),
  on: listed(' ')
    .pipe(z.array(z.enum(STOCK_TERRAINS)))
    .default([]),
  danger: span.optional(),
  hours: span.optional(),
  weight: z.int().min(1).default(1),
  once: z.boolean().default(false),
  roll: libraryKey.optional(),
  foes: listed(',').pipe(z.array(counted)).default([]),
  rating: rating.optional(),
})
export type WrittenRow = z.output<typeof row>

export const writtenTable = z.strictObject({
  name,
  for: z.enum(PURPOSES).optional(),
  makes: z.enum(THING_KINDS).optional(),
  /** Those of a word's forms. In a language that needs none, it is a dash. */
  columns: listed(BETWEEN_CELLS)
    .transform((columns) => columns.filter((column) => column !== '-'))
    .default([]),
  rows: z
    .array(z.preprocess((each) => (typeof each === 'string' ? { text: each } : each), row))
    .min(1),
})
export type WrittenTable = z.output<typeof writtenTable>

/** Its other fields are its figures, which its game reads. */
export const writtenFoe = z.looseObject({
  name,
  tags: listed(',').default([]),
  glyph: z.enum(FOE_GLYPHS),
  rating,
  text: text.default(''),
  secret: text.default(''),
})

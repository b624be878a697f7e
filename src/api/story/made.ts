import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id, name, site, type Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { foeCounts } from '@api/world/event'
import { MAX_COLUMNS } from '@api/world/table'
import { DRAW_LIMITS } from '@rules/tables/picking'
import { THING_KINDS } from '@rules/tables/table'

const words = z.string().trim().max(DRAW_LIMITS.characters)

/** As `table.roll` gives it. What is too long or too many for its new home is cut down to fit. */
const thing = z.strictObject({
  kind: z.enum(THING_KINDS),
  name: words.min(1),
  text: words.default(''),
  count: z.number().min(0).default(1),
  rating: z.int().min(0).nullable().default(null),
  cells: z
    .array(z.strictObject({ column: name, text: words }))
    .max(MAX_COLUMNS)
    .default([]),
  foes: foeCounts.default([]),
  /** The row that made it, from which a place takes its rooms and its dweller. */
  rowId: id.optional(),
})
export type Thing = z.output<typeof thing>

const home = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['bestiary', 'atlas']) }),
  z.strictObject({ kind: z.enum(['encounter', 'treasury']), groupId: id.default(PARTY_ID) }),
  z.strictObject({ kind: z.literal('things'), heroId: id.nullable() }),
  z.strictObject({ kind: z.literal('map'), site }),
])
export type Home = z.output<typeof home>

export const HOMES: Record<Thing['kind'], Home['kind'][]> = {
  foe: ['encounter', 'bestiary'],
  item: ['things'],
  coins: ['treasury'],
  person: ['atlas'],
  rumour: ['atlas'],
  place: ['map'],
  site: ['map'],
}

export const madeApi = {
  'made.keep': command('Keeps a thing that a table has made; gives its id, or its holder’s', {
    thing,
    into: home,
  }).returns<Created>(),
  'made.holders': query('Who can be given an item; `null` is the party’s baggage', {}).returns<
    { heroId: string | null; name: string | null }[]
  >(),
}

export type MadeError = 'wrongHome'

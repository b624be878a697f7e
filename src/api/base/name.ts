import { z } from 'zod'
import { query, save } from './contract'
import { changesOf, LIMITS, shortText } from './fields'

const NAME_KINDS = ['hero', 'place', 'foe'] as const
export type NameKind = (typeof NAME_KINDS)[number]

export const GENDERS = ['masculine', 'feminine'] as const
export type Gender = (typeof GENDERS)[number]

export type Case = 'genitive' | 'dative' | 'accusative'

/** How a post words a name. A form that is not known is empty, and posts do without it. */
export interface NameForms extends Record<Case, string> {
  short: string
  gender: Gender | ''
  /** As it stands after five. */
  plural: string
}

/** Forms belong to a name as it is written, since entries keep the names that they had. */
const named = { kind: z.enum(NAME_KINDS), name: z.string().min(1).max(LIMITS.line) }

export const nameApi = {
  'name.forms': query('The forms of a name that posts use', named).returns<{
    forms: NameForms
    corrected: Partial<NameForms>
  }>(),
  'name.correct': save('Corrects forms of a name; an empty one is guessed again', {
    ...named,
    changes: changesOf({
      short: shortText,
      gender: z.enum([...GENDERS, '']),
      genitive: shortText,
      dative: shortText,
      accusative: shortText,
      plural: shortText,
    }),
  }),
}

import type { NameForms } from '@api/base/name'
import { json, table } from '../columns'

/** By the kind of a name and the name itself, as in `hero/Irma`. */
export const nameForms = table('name_forms', { corrected: json<Partial<NameForms>>().notNull() })

import { z } from 'zod'
import { query, save } from '@api/base/contract'
import { id, language } from '@api/base/fields'
import type { Article } from './handbook'
import type { Hit } from './search'

/** What the map says of a place. */
export interface PlaceSetting {
  id: string
  zoneId: string | null
  terrainId: string | null
  known: boolean
}

export interface Standing {
  /** All that the players can read of it; `null` if they do not know of it. */
  article: Article | null
  /** Where its public text is on the way to the forum. */
  post: 'untold' | 'drafted' | 'posted'
}

export const atlasApi = {
  'atlas.settings': query(
    'The zone and terrain of a place or of every one, and whether the players know of it',
    { id: id.optional() },
  ).returns<PlaceSetting[]>(),
  'atlas.lines': query('The first line of each thing’s public text, by id', {
    ids: z.array(id).max(5000),
  }).returns<Record<string, string | undefined>>(),
  'atlas.mentions': query('The records, notes and posts whose text refers to something', {
    id,
    language,
  }).returns<Omit<Hit, 'excerpt'>[]>(),
  'atlas.standing': query('What the players know of a record', {
    id,
    language,
  }).returns<Standing>(),
  'atlas.toPost': save('Puts the public part of a known record at the end of the main draft', {
    id,
    language,
  }),
}

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, hex, id, name, optional, type Created } from '@api/base/fields'
import { PLACE_GLYPHS, type Glyph } from '@api/base/glyphs'
import { pictureHash } from '@api/base/picture'
import { texts } from '@api/base/prose'
import type { Hex } from '@rules/hex/grid'

/** When the players know of a place: once its hex is revealed, even in fog, or not at all. */
export const RENOWNS = ['withHex', 'heardOf', 'hidden'] as const
export type Renown = (typeof RENOWNS)[number]

export interface Place {
  id: string
  mapId: string
  hex: Hex
  name: string
  glyph: Glyph
  renown: Renown
  /** No event die is rolled in its hex, whatever the zone. */
  safe: boolean
  /** The place on another map that this one leads to, and that leads back. */
  linkId: string | null
  /** Who holds it. */
  factionId: string | null
  picture: string | null
  /** A note of the kind `place` that is read with it. */
  noteId: string | null
}

export const placeFields = {
  name,
  hex,
  glyph: z.enum(PLACE_GLYPHS),
  renown: z.enum(RENOWNS),
  safe: z.boolean(),
}

const ownFields = {
  ...placeFields,
  factionId: id.nullable(),
  picture: pictureHash.nullable(),
  noteId: id.nullable(),
}

export const placeApi = {
  'place.list': query('The places of every map', {}).returns<Place[]>(),
  'place.create': command('Puts a place on a map', {
    mapId: id,
    ...optional(ownFields),
    name,
    hex,
    texts,
  }).returns<Created>(),
  'place.edit': command('Changes a place', { id, changes: changesOf(ownFields) }),
  'place.link': command('Joins a place to one on another map, or to a new one in its middle', {
    id,
    to: z.union([z.strictObject({ placeId: id }), z.strictObject({ mapId: id })]).nullable(),
  }),
  'place.remove': command('Deletes a place', { id }),
}

export type PlaceError = 'sameMap'

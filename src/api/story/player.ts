import { z } from 'zod'
import { query } from '@api/base/contract'
import type { DocNode } from '@api/base/document'
import { id, language, type Named } from '@api/base/fields'
import type { Glyph } from '@api/base/glyphs'
import type { Area, Combatant } from '@api/play/fight'
import type { HoldingNews, Owner } from '@api/play/holding'
import type { Chunk } from '@api/world/map-cells'
import type { Terrain } from '@api/world/terrain'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Grid, Hex } from '@rules/hex/grid'
import type { NumberedGrid } from '@rules/hex/labels'

type Force = 'enemy' | 'neutral'

export interface LegendItem {
  sign:
    | 'terrain'
    | 'zone'
    | 'road'
    | 'river'
    | 'trail'
    | 'fog'
    | 'scale'
    | 'party'
    | 'squad'
    | Force
    | 'siege'
    | `held.${Owner}`
  label: string
  colour?: string
  glyph?: Glyph | null
}

export interface PlayerMap extends NumberedGrid {
  backdrop: Backdrop | null
  chunks: Chunk[]
  terrains: (Pick<Terrain, 'code' | 'colour' | 'glyph'> & { name: string })[]
  /** From the mildest to the worst. One that is `inFog` is known beyond the revealed hexes too. */
  zones: { code: number; name: string; danger: string; colour: string; inFog: boolean }[]
  /** A holding is shown as they last had news of it. */
  places: { hex: Hex; name: string; glyph: Glyph; held?: HoldingNews }[]
  groups: { hex: Hex; name: string; glyph: Glyph; isParty: boolean }[]
  /** Each where it was last seen, and on what day. */
  forces: { hex: Hex; name: string; glyph: Glyph; kind: Force; seen: string }[]
  /** The way that the heroes have travelled, as chains of touching hexes. */
  trail: Hex[][]
  legend: LegendItem[]
}

export interface PlayerFight extends Grid {
  backdrop: Backdrop | null
  round: number
  areas: Area[]
  combatants: Combatant[]
}

export interface PlayerOverview {
  name: string
  now: string
  /** The season, the weather, the moons and the open feasts. */
  today: string
  party: { name: string; status: string }[]
  maps: Named[]
  fights: Named[]
  notes: Named[]
}

/** All that the players may know. Posts, pictures and their view are made from this alone. */
export const playerApi = {
  'player.overview': query('The time, the party, and what else there is to see', {
    language,
  }).returns<PlayerOverview>(),
  'player.map': query('A map as far as it is revealed', { id, language }).returns<PlayerMap>(),
  'player.fight': query('A board without what is hidden on it', { id }).returns<PlayerFight>(),
  'player.note': query('A shared note without its secrets, or a known record', {
    id,
    language,
  }).returns<DocNode>(),
  'player.chronicle': query('The open entries in words, newest first', {
    language,
    limit: z.int().min(1).max(5000).default(200),
  }).returns<{ when: string; text: string }[]>(),
}

export type PlayerError = 'stillSecret' | 'unknownMap'

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, colour, hex, id, name, optional, text, type Created } from '@api/base/fields'
import { FOE_GLYPHS, type Glyph } from '@api/base/glyphs'
import { backdrop } from '@api/base/picture'
import { MAX_FOE_COUNT } from '@api/world/event'
import type { Backdrop } from '@rules/hex/backdrop'
import { LAYOUTS, type Grid, type Hex } from '@rules/hex/grid'
import { USUAL_NUMBERING, type NumberedGrid } from '@rules/hex/labels'
import { VEILS } from '@rules/kaminohikari/sight'
import { PARTY_ID } from './group'

export const MAX_BOARD_SIDE = 80
export const MAX_COMBATANTS = 200

export const SIDES = ['party', 'enemy'] as const
export type Side = (typeof SIDES)[number]

/** The GM's word on someone who is out of the fight. */
export const FATES = ['unconscious', 'dead', 'fled', 'surrendered'] as const
export type Fate = (typeof FATES)[number]

export const PLAIN_AREAS = ['obstacle', 'marked'] as const
export const AREA_KINDS = [...PLAIN_AREAS, ...VEILS] as const
export type AreaKind = (typeof AREA_KINDS)[number]

export interface Area {
  id: string
  name: string
  kind: AreaKind
  colour: string
  /** How many steps each of its hexes counts as. */
  cost: number
  secret: boolean
  hexes: Hex[]
}

export interface Combatant {
  id: string
  heroId: string | null
  name: string
  side: Side
  glyph: Glyph
  portrait: string | null
  hex: Hex
  /** The players see neither the token nor what it does. */
  hidden: boolean
  fate: Fate | null
}

/** What every game's fight has. Its id is that of its encounter, which ends it. */
export interface FightView extends Grid {
  id: string
  backdrop: Backdrop | null
  /** 0 while the pieces are being set up. */
  round: number
  areas: Area[]
  combatants: Combatant[]
}

/** A board's hexes are called as on a chessboard. */
export const lettered = ({ layout, cols, rows }: Grid): NumberedGrid => ({
  layout,
  cols,
  rows,
  numbering: { ...USUAL_NUMBERING, style: 'lettered' },
})

const boardSide = z.int().min(2).max(MAX_BOARD_SIDE)

const areaFields = {
  name,
  kind: z.enum(AREA_KINDS),
  colour,
  cost: z.int().min(1).max(20),
  secret: z.boolean(),
}

export const fightApi = {
  'fight.get': query('A fight’s board and tokens', { id }).returns<FightView>(),
  'fight.start': command(
    'Lays out a fight with the heroes and foes of an encounter, or a new one',
    {
      encounterId: id.optional(),
      groupId: id.default(PARTY_ID),
      title: text.default(''),
    },
  ).returns<Created>(),
  'fight.edit': command('Changes the board', {
    id,
    changes: changesOf({
      layout: z.enum(LAYOUTS),
      cols: boardSide,
      rows: boardSide,
      backdrop: backdrop.nullable(),
    }),
  }),

  'area.create': command('Adds an area to a board', {
    fightId: id,
    ...optional(areaFields),
    name,
  }).returns<Created>(),
  'area.edit': command('Changes an area', { id, changes: changesOf(areaFields) }),
  'area.paint': command('Adds hexes to an area, or takes them out', {
    id,
    hexes: z.array(hex).max(MAX_BOARD_SIDE ** 2),
    erase: z.boolean().default(false),
  }),
  'area.remove': command('Deletes an area', { id }),

  'combatant.add': command('Brings a hero, or some foes from the bestiary, into a fight', {
    fightId: id,
    who: z.union([
      z.strictObject({ heroId: id }),
      z.strictObject({ foeId: id, count: z.int().min(1).max(MAX_FOE_COUNT).default(1) }),
    ]),
    side: z.enum(SIDES).optional(),
    hidden: z.boolean().default(false),
  }).returns<Created[]>(),
  'combatant.edit': command('Changes a token; a new hex costs it nothing', {
    id,
    changes: changesOf({
      name,
      side: z.enum(SIDES),
      glyph: z.enum(FOE_GLYPHS),
      hex,
      hidden: z.boolean(),
    }),
  }),
  'combatant.setFate': command('Says what became of someone; a dead hero retires', {
    id,
    fate: z.enum(FATES).nullable(),
  }),
  'combatant.remove': command('Takes a token off the board', { id }),
}

export type FightError =
  | 'alreadyTactical'
  | 'alreadyFighting'
  | 'boardFull'
  | 'nobodyStands'
  | 'outOfFight'
  | 'outOfReach'
  | 'noTarget'

export interface FightEntries {
  fightBegan: { title: string }
  joined: { names: string[] }
  moved: { who: string; from: string; to: string; steps: number }
  acted: { who: string; text: string }
  fate: { who: string; fate: Fate | null }
}

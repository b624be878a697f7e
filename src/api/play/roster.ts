import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id } from '@api/base/fields'

export const HERO_STATUSES = ['active', 'benched', 'retired'] as const
export type HeroStatus = (typeof HERO_STATUSES)[number]

/** The most heroes in one check. */
export const MAX_IN_CHECK = 50

/** What a hero is in either game. */
export interface Member {
  id: string
  name: string
  player: string
  /** A foe's sheet is no hero's, and is in no list of them. */
  status: HeroStatus | 'foe'
  groupId: string
  portrait: string | null
}

export const rosterApi = {
  'hero.roster': query('Every hero, without the sheet', {}).returns<Member[]>(),
  'hero.setStatus': command('Benches, retires or brings back a hero', {
    id,
    status: z.enum(HERO_STATUSES),
  }),
  'hero.remove': command('Deletes a hero who has been in no fight', { id }),
}

export type RosterError = 'noHeroes' | 'notInGroup' | 'heroHasPast' | 'noneLeft' | 'namedTwice'

export interface RosterEntries {
  heroStatus: { hero: string; status: HeroStatus }
  overridden: {
    hero: string
    target: string | number
    value: number | null
    reason: string
  }
  xpAwarded: { heroes: string[]; each: number; reason: string }
}

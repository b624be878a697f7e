import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id } from '@api/base/fields'
import { RENOWNS, type Renown } from '@api/world/place'

export interface Sighting {
  at: number
  /** The hex by its number; empty if the map no longer has it. */
  label: string
  /** The force has left that hex since. */
  stale: boolean
}

/** What the GM lets the players know of things that are secret by their nature. */
export const disclosureApi = {
  'disclosure.list': query('The zones and forces that the players know of, by id', {}).returns<{
    zones: Record<string, Renown | undefined>
    forces: Record<string, Sighting | undefined>
  }>(),
  'disclosure.setZone': command('Shows the players a zone in revealed hexes, in all, or in none', {
    id,
    renown: z.enum(RENOWNS),
  }),
  'disclosure.setForce': command(
    'Marks on the players’ map where an enemy or neutral force is now, or takes the mark off',
    { id, sighted: z.boolean() },
  ),
}

export type DisclosureError = 'ownGroup'

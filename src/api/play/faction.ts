import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, moment, name, optional, text, type Created } from '@api/base/fields'
import { texts } from '@api/base/prose'
import { recordFields, type AtlasRecord } from './atlas'
import { assaultEvery } from './holding'

const MAX_FORCES = 100
export const MAX_DEEDS = 10
export const MAX_GROWTH = 10

export interface Faction extends AtlasRecord {
  /** What it is after. The players are never told. */
  aim: string
  forceIds: string[]
}

const deed = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('march'), groupId: id, placeId: id }),
  /** The places of these three are holdings. The force marches there first, if it must. */
  z.strictObject({
    kind: z.literal('besiege'),
    groupId: id,
    placeId: id,
    assaultEvery: assaultEvery.optional(),
  }),
  z.strictObject({ kind: z.literal('assault'), groupId: id, placeId: id }),
  z.strictObject({ kind: z.literal('relieve'), groupId: id, placeId: id }),
  /** By that many hexes on every side. */
  z.strictObject({ kind: z.literal('grow'), zoneId: id, hexes: z.int().min(1).max(MAX_GROWTH) }),
  /** The place passes to the faction whose plan it is. */
  z.strictObject({ kind: z.literal('seize'), placeId: id }),
  z.strictObject({ kind: z.literal('rumour'), rumourId: id }),
])
export type Deed = z.output<typeof deed>

export interface PlanStep {
  id: string
  factionId: string
  text: string
  /** When the clock stops to ask about it. With no time, it waits for the GM. */
  at: number | null
  deeds: Deed[]
  state: 'waiting' | 'due' | 'done' | 'skipped'
}

const factionFields = { name, aim: text, forceIds: z.array(id).max(MAX_FORCES), ...recordFields }

const stepFields = { text: text.min(1), at: moment.nullable(), deeds: z.array(deed).max(MAX_DEEDS) }

export const factionApi = {
  'faction.list': query('The factions of the atlas', {}).returns<Faction[]>(),
  'faction.create': command('Adds a faction to the atlas', {
    ...optional(factionFields),
    name,
    texts,
  }).returns<Created>(),
  'faction.edit': command('Changes a faction', { id, changes: changesOf(factionFields) }),
  'faction.remove': command('Deletes a faction and its plan', { id }),

  'plan.list': query('The steps of every faction’s plan, by their time', {}).returns<PlanStep[]>(),
  'plan.add': command('Adds a step to a faction’s plan; its time stops the clock', {
    factionId: id,
    ...optional(stepFields),
    text: stepFields.text,
  }).returns<Created>(),
  'plan.edit': command('Changes a step; a new time makes one that is due or skipped wait again', {
    id,
    changes: changesOf(stepFields),
  }),
  'plan.carryOut': command('Does all that a step does, due or not', { id }),
  'plan.skip': command('Takes a step as foiled', { id }),
  'plan.remove': command('Deletes a step of a plan', { id }),
}

export type FactionError = 'stepSettled' | 'deedLost' | 'partyInFaction' | 'forceElsewhere'

export interface FactionEntries {
  planStep: { faction: string; text: string; foiled: boolean }
}

import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Entry } from '@api/base/entries'
import { minutes, moment } from '@api/base/fields'

/** Waiting for something to happen gives up after this long. */
export const LONGEST_WAIT_DAYS = 30

/** Why time stopped before it had to. */
export interface Stop {
  reason:
    | 'encounter'
    | 'arrived'
    | 'entered'
    | 'rested'
    | 'hungry'
    | 'famished'
    | 'blocked'
    | 'reported'
    | 'deadline'
    | 'plan'
    | 'siege'
    | 'undecided'
    | 'place'
    | 'asleep'
    | 'ritual'
    | 'bleeding'
    | 'hurt'
    | 'ready'
    | 'attuned'
    | 'abandoned'
    | 'failing'
  groupId?: string
  encounterId?: string
  /** The deadline, the faction, the place, the sleeper, the ritual, or the hero who cannot walk. */
  subject?: string
  /** What came of it, where the reason alone says too little. */
  told?: Entry[]
  /** The groups that a fight threw back, halted or wiped out. */
  displacedIds?: string[]
}

export interface Advance {
  reached: number
  stops: Stop[]
}

export interface Stretch {
  kind: 'march' | 'camp' | 'work'
  begins: number
  ends: number
  /** The entry that closed it. */
  entry: Entry
}

export interface Lane {
  groupId: string
  /** Those that end after the present are what the orders will bring if nothing happens. */
  stretches: Stretch[]
  encounters: { at: number; entry: Entry }[]
}

export const clockApi = {
  'clock.advance': command('Lets that time pass, or less if something stops it', {
    minutes: minutes.min(1),
  }).returns<Advance>(),
  'clock.wait': command(
    'Lets time pass until something happens or is reported',
    {},
  ).returns<Advance>(),
  'clock.set': command('Sets the clock, while nobody moves, works or rests', { time: moment }),
  'clock.timeline': query('What each group did and will do, that many days each way', {
    days: z.int().min(1).max(LONGEST_WAIT_DAYS),
  }).returns<Lane[]>(),
}

export type ClockError = 'nothingToAwait'

export interface ClockEntries {
  clockSet: { by: number }
}

import { command } from './contract'
import { minutes } from './fields'

/** Why time stopped before it had to. */
export interface Stop {
  reason: 'encounter' | 'arrived' | 'entered' | 'rested' | 'hungry' | 'blocked'
  groupId: string
  encounterId?: string
}

export interface Advance {
  reached: number
  stops: Stop[]
}

export const clockApi = {
  'clock.advance': command('Lets that time pass, or less if something stops it', {
    minutes: minutes.min(1),
  }).returns<Advance>(),
}

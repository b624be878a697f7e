import type { Screen } from '@api/base/screens'
import type { Topic } from '@api/base/topics'
import { combatApi, type CombatError } from './combat'
import type { KaminohikariEntries } from './entries'
import { rollsApi } from './rolls'
import { sheetApi, type SheetError } from './sheet'

export const endpoints = {
  ...sheetApi,
  ...rollsApi,
  ...combatApi,
}

export type KaminohikariError = SheetError | CombatError

export type { KaminohikariEntries }

/** The screens that it has beside the shared ones. */
export const OWN_SCREENS = [] as const satisfies Screen[]

export const TOPICS: Record<keyof KaminohikariEntries, Topic> = {
  trial: 'heroes',
  contest: 'heroes',
  injured: 'heroes',
  wounded: 'heroes',
  healed: 'heroes',
  bled: 'heroes',
  bandaged: 'heroes',
  condition: 'heroes',
  ofuda: 'heroes',
  ritual: 'heroes',
  round: 'fights',
  initiative: 'fights',
  stance: 'fights',
  guarding: 'fights',
  deed: 'fights',
  carried: 'fights',
  attack: 'fights',
}

export interface Types {
  entries: KaminohikariEntries
  errors: KaminohikariError
}

import type { Screen } from '@api/base/screens'
import type { Topic } from '@api/base/topics'
import { artApi, type ArtEntries, type ArtError } from './art'
import { combatApi, type CombatEntries, type CombatError } from './combat'
import { rollsApi, type RollEntries } from './rolls'
import { sheetApi, type SheetEntries, type SheetError } from './sheet'
import { woundsApi, type WoundEntries, type WoundError } from './wounds'

export const endpoints = {
  ...sheetApi,
  ...woundsApi,
  ...rollsApi,
  ...artApi,
  ...combatApi,
}

export type KaminohikariError = SheetError | WoundError | ArtError | CombatError

export type KaminohikariEntries = SheetEntries &
  WoundEntries &
  RollEntries &
  ArtEntries &
  CombatEntries

/** The screens that it has beside the shared ones. */
export const OWN_SCREENS = [] as const satisfies Screen[]

export const TOPICS: Record<keyof KaminohikariEntries, Topic> = {
  trial: 'heroes',
  contest: 'heroes',
  groupTrial: 'heroes',
  injured: 'heroes',
  wounded: 'heroes',
  impaired: 'heroes',
  healed: 'heroes',
  bled: 'heroes',
  bandaged: 'heroes',
  condition: 'heroes',
  ticked: 'heroes',
  ofuda: 'heroes',
  ritual: 'heroes',
  art: 'heroes',
  backlash: 'heroes',
  undertaking: 'heroes',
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

import type { Screen } from '@api/base/screens'
import type { Topic } from '@api/base/topics'
import { clashApi, type CombatError } from './combat'
import type { ClashEntries } from './entries'
import { poolApi } from './rolls'
import { characterApi, type SheetError } from './sheet'

export const kaminohikariApi = {
  ...characterApi,
  ...poolApi,
  ...clashApi,
}

export type KaminohikariError = SheetError | CombatError

export type KaminohikariEntries = ClashEntries

/** The screens that it has beside the shared ones. */
export const KAMINOHIKARI_SCREENS = [] as const satisfies Screen[]

export const KAMINOHIKARI_TOPICS: Record<keyof KaminohikariEntries, Topic> = {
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

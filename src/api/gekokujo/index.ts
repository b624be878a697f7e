import type { Screen } from '@api/base/screens'
import type { Topic } from '@api/base/topics'
import { autoBattleApi, type AutoBattleError, type AutoBattleEntries } from './auto-battle'
import { outlookApi } from './camp'
import { combatApi, type CombatError } from './combat'
import type { CombatEntries } from './combat-entries'
import { foeSheetApi } from './foe'
import { itemApi, type ItemError, type ItemEntries } from './item'
import { rollsApi, type RollsError, type RollsEntries } from './rolls'
import { sheetApi, type SheetEntries } from './sheet'
import { skillApi, type SkillError } from './skill'
import { workshopApi, type WorkshopError, type WorkshopEntries } from './workshop'
import { xpApi, type XpError, type XpEntries } from './xp'

export const endpoints = {
  ...autoBattleApi,
  ...combatApi,
  ...sheetApi,
  ...skillApi,
  ...itemApi,
  ...rollsApi,
  ...xpApi,
  ...workshopApi,
  ...outlookApi,
  ...foeSheetApi,
}

export type GekokujoError =
  AutoBattleError | CombatError | SkillError | ItemError | RollsError | XpError | WorkshopError

export type GekokujoEntries = AutoBattleEntries &
  SheetEntries &
  ItemEntries &
  RollsEntries &
  XpEntries &
  WorkshopEntries &
  CombatEntries

/** The screens that it has beside the shared ones. */
export const OWN_SCREENS = ['camp', 'workshop'] as const satisfies Screen[]

export const TOPICS: Record<keyof GekokujoEntries, Topic> = {
  offer: 'fights',
  hp: 'heroes',
  fatigueSet: 'heroes',
  spent: 'heroes',
  itemGiven: 'things',
  itemUsed: 'things',
  itemHarmed: 'things',
  check: 'heroes',
  groupCheck: 'heroes',
  xpAdjusted: 'heroes',
  purchased: 'heroes',
  workBegun: 'heroes',
  workDropped: 'heroes',
  learned: 'heroes',
  crafted: 'things',
  enchanted: 'things',
  repaired: 'things',
  hunted: 'heroes',
  worked: 'heroes',
  phase: 'fights',
  strike: 'fights',
  hiding: 'fights',
  noise: 'fights',
  stealth: 'fights',
  fightHp: 'fights',
  effect: 'fights',
}

export interface Types {
  entries: GekokujoEntries
  errors: GekokujoError
}

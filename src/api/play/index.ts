import type { Topic } from '@api/base/topics'
import { almanacApi, type AlmanacEntries, type AlmanacError } from './almanac'
import type { AtlasError } from './atlas'
import { campApi, type CampError, type CampEntries } from './camp'
import { catalogueApi, type CatalogueError } from './catalogue'
import { clockApi, type ClockError, type ClockEntries } from './clock'
import { crusadeApi } from './crusade'
import { deadlineApi, type DeadlineEntries } from './deadline'
import { effectApi, type EffectError, type EffectEntries } from './effect'
import { encounterApi, type EncounterError, type EncounterEntries } from './encounter'
import { factionApi, type FactionError, type FactionEntries } from './faction'
import { fightApi, type FightError, type FightEntries } from './fight'
import { foeApi } from './foe'
import { groupApi, type GroupError, type GroupEntries } from './group'
import { hexApi } from './hex'
import { holdingApi, type HoldingError, type HoldingEntries } from './holding'
import { moneyApi, type MoneyError, type MoneyEntries } from './money'
import { personApi } from './person'
import { preparedApi } from './prepared'
import { questApi, type QuestError, type QuestEntries } from './quest'
import { reportApi } from './report'
import { roomApi, type RoomError, type RoomEntries } from './room'
import { rosterApi, type RosterError, type RosterEntries } from './roster'
import { rumourApi, type RumourError, type RumourEntries } from './rumour'
import { skirmishApi, type SkirmishError, type SkirmishEntries } from './skirmish'
import { townApi, type TownError, type TownEntries } from './town'
import { squadApi, type SquadError, type SquadEntries } from './squad'
import { travelApi, type TravelError, type TravelEntries } from './travel'
import { weatherApi, type WeatherError } from './weather'

export const playApi = {
  ...groupApi,
  ...rosterApi,
  ...moneyApi,
  ...catalogueApi,
  ...townApi,
  ...clockApi,
  ...crusadeApi,
  ...deadlineApi,
  ...almanacApi,
  ...weatherApi,
  ...personApi,
  ...factionApi,
  ...holdingApi,
  ...questApi,
  ...rumourApi,
  ...effectApi,
  ...reportApi,
  ...preparedApi,
  ...roomApi,
  ...travelApi,
  ...campApi,
  ...encounterApi,
  ...skirmishApi,
  ...squadApi,
  ...foeApi,
  ...hexApi,
  ...fightApi,
}

export type PlayError =
  | GroupError
  | RosterError
  | MoneyError
  | CatalogueError
  | TownError
  | ClockError
  | AlmanacError
  | WeatherError
  | AtlasError
  | FactionError
  | HoldingError
  | QuestError
  | RumourError
  | TravelError
  | CampError
  | EncounterError
  | SkirmishError
  | SquadError
  | RoomError
  | FightError
  | EffectError

export type PlayEntries = GroupEntries &
  RosterEntries &
  MoneyEntries &
  TownEntries &
  ClockEntries &
  DeadlineEntries &
  AlmanacEntries &
  FactionEntries &
  HoldingEntries &
  QuestEntries &
  RumourEntries &
  EffectEntries &
  TravelEntries &
  CampEntries &
  EncounterEntries &
  SkirmishEntries &
  SquadEntries &
  RoomEntries &
  FightEntries

export const PLAY_TOPICS: Record<keyof PlayEntries, Topic> = {
  placed: 'travel',
  stores: 'things',
  transferred: 'things',
  purse: 'things',
  coinsHanded: 'things',
  traded: 'things',
  thingHanded: 'things',
  lost: 'travel',
  recruited: 'travel',
  mustered: 'travel',
  skirmish: 'fights',
  passedBy: 'fights',
  overruled: 'fights',
  aided: 'fights',
  orderDropped: 'travel',
  supplyFailed: 'travel',
  split: 'travel',
  merged: 'travel',
  heroStatus: 'heroes',
  overridden: 'heroes',
  xpAwarded: 'heroes',
  clockSet: 'story',
  deadline: 'story',
  occasion: 'story',
  planStep: 'story',
  holdingStores: 'things',
  holdingSeen: 'story',
  siegeLaid: 'story',
  siegeLifted: 'story',
  holdingTaken: 'story',
  assaultHeld: 'fights',
  payday: 'things',
  unpaid: 'things',
  quest: 'story',
  rumour: 'story',
  effectLaid: 'heroes',
  effectEnded: 'heroes',
  ordered: 'travel',
  entered: 'travel',
  arrived: 'travel',
  blocked: 'travel',
  lostTrail: 'travel',
  scouted: 'travel',
  salvaged: 'travel',
  met: 'travel',
  tired: 'travel',
  starving: 'travel',
  campMade: 'travel',
  campWatch: 'travel',
  campBroken: 'travel',
  rested: 'travel',
  squadRested: 'travel',
  quietDays: 'travel',
  foodLow: 'travel',
  famished: 'travel',
  proposed: 'fights',
  encounter: 'fights',
  rerated: 'fights',
  encounterClosed: 'fights',
  encounterReopened: 'fights',
  loot: 'things',
  roomEntered: 'story',
  wayFound: 'story',
  trapMet: 'fights',
  siteLeft: 'story',
  fightBegan: 'fights',
  joined: 'fights',
  moved: 'fights',
  acted: 'fights',
  fate: 'fights',
}

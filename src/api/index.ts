import type { z } from 'zod'
import { autoBattleApi } from './auto-battle'
import { campApi } from './camp'
import { campaignApi } from './campaign'
import { checkApi } from './check'
import { chronicleApi } from './chronicle'
import { clockApi } from './clock'
import type { EndpointKind, ValueOf } from './contract'
import { deadlineApi } from './deadline'
import { diceApi } from './dice'
import { encounterApi } from './encounter'
import { fightApi } from './fight'
import { foeApi } from './foe'
import { groupApi } from './group'
import { heroApi } from './hero'
import { historyApi } from './history'
import { itemApi } from './item'
import { mapApi } from './map'
import { pictureApi } from './picture'
import { placeApi } from './place'
import { preparedApi } from './prepared'
import { proseApi } from './prose'
import { versionApi } from './version'
import { reportApi } from './report'
import type { shellApi } from './shell'
import { skillApi } from './skill'
import { tableApi } from './table'
import { tacticsApi } from './tactics'
import { terrainApi } from './terrain'
import { transferApi } from './transfer'
import { travelApi } from './travel'
import { workshopApi } from './workshop'
import { xpApi } from './xp'
import { zoneApi } from './zone'
import { characterApi } from './character'
import { clashApi } from './clash'
import { poolApi } from './pool'
import { rosterApi } from './roster'
import type { System } from '@rules/systems'
import { noteApi } from './note'
import { searchApi } from './search'
import { sessionApi } from './session'
import { playerApi } from './player'
import { postApi } from './post'

const GAME_APIS = {
  gekokujo: {
    ...autoBattleApi,
    ...tacticsApi,
    ...heroApi,
    ...skillApi,
    ...itemApi,
    ...checkApi,
    ...xpApi,
    ...workshopApi,
    'camp.outlook': campApi['camp.outlook'],
    'foe.setSheet': foeApi['foe.setSheet'],
  },
  kaminohikari: { ...characterApi, ...poolApi, ...clashApi },
} satisfies Record<System, object>

/** The game that a name belongs to; `undefined` where it serves both. */
export const systemOf = (name: string) =>
  (Object.keys(GAME_APIS) as System[]).find((system) => Object.hasOwn(GAME_APIS[system], name))

/** Every command and query of a campaign. */
export const api = {
  ...campaignApi,
  ...historyApi,
  ...chronicleApi,
  ...proseApi,
  ...versionApi,
  ...noteApi,
  ...searchApi,
  ...sessionApi,
  ...playerApi,
  ...postApi,
  ...pictureApi,
  ...diceApi,
  ...mapApi,
  ...terrainApi,
  ...zoneApi,
  ...placeApi,
  ...tableApi,
  ...preparedApi,
  ...groupApi,
  ...clockApi,
  ...deadlineApi,
  ...reportApi,
  ...travelApi,
  ...campApi,
  ...encounterApi,
  ...foeApi,
  ...fightApi,
  ...rosterApi,
  ...transferApi,
  ...GAME_APIS.gekokujo,
  ...GAME_APIS.kaminohikari,
}

type Endpoints = typeof api & typeof shellApi

export type Name = keyof Endpoints
export type NameOf<Kind extends EndpointKind> = {
  [N in Name]: Endpoints[N]['kind'] extends Kind ? N : never
}[Name]
export type Input<N extends Name> = z.input<Endpoints[N]['input']>
export type ParsedInput<N extends Name> = z.output<Endpoints[N]['input']>
export type Value<N extends Name> = ValueOf<Endpoints[N]>

/** The `changes` that an edit command takes. */
export type Changes<N extends Name> = Input<N> extends { changes: infer C } ? C : never

import type { z } from 'zod'
import { autoBattleApi } from '@api/gekokujo/auto-battle'
import { campApi } from '@api/play/camp'
import { campaignApi } from '@api/base/campaign'
import { checkApi } from '@api/gekokujo/rolls'
import { chronicleApi } from '@api/base/chronicle'
import { clockApi } from '@api/play/clock'
import type { EndpointKind, ValueOf } from '@api/base/contract'
import { deadlineApi } from '@api/play/deadline'
import { diceApi } from '@api/base/dice'
import { encounterApi } from '@api/play/encounter'
import { fightApi } from '@api/play/fight'
import { foeApi } from '@api/play/foe'
import { groupApi } from '@api/play/group'
import { heroApi } from '@api/gekokujo/sheet'
import { historyApi } from '@api/story/history'
import { itemApi } from '@api/gekokujo/item'
import { mapApi } from '@api/world/map'
import { pictureApi } from '@api/base/picture'
import { placeApi } from '@api/world/place'
import { preparedApi } from '@api/play/prepared'
import { proseApi } from '@api/base/prose'
import { versionApi } from '@api/base/version'
import { reportApi } from '@api/play/report'
import type { shellApi } from './shell'
import { skillApi } from '@api/gekokujo/skill'
import { tableApi } from '@api/world/table'
import { tacticsApi } from '@api/gekokujo/combat'
import { terrainApi } from '@api/world/terrain'
import { transferApi } from '@api/story/transfer'
import { travelApi } from '@api/play/travel'
import { workshopApi } from '@api/gekokujo/workshop'
import { xpApi } from '@api/gekokujo/xp'
import { zoneApi } from '@api/world/zone'
import { characterApi } from '@api/kaminohikari/sheet'
import { clashApi } from '@api/kaminohikari/combat'
import { poolApi } from '@api/kaminohikari/rolls'
import { rosterApi } from '@api/play/roster'
import type { System } from '@rules/systems'
import { noteApi } from '@api/story/note'
import { searchApi } from '@api/story/search'
import { sessionApi } from '@api/story/session'
import { playerApi } from '@api/story/player'
import { postApi } from '@api/story/post'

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

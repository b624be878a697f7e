import type { Topic } from '@api/base/topics'
import { mapApi, type MapError } from './map'
import { placeApi, type PlaceError } from './place'
import { tableApi, type TableError, type TableEntries } from './table'
import { terrainApi } from './terrain'
import { zoneApi } from './zone'

export const worldApi = {
  ...mapApi,
  ...terrainApi,
  ...zoneApi,
  ...placeApi,
  ...tableApi,
}

export type WorldError = MapError | PlaceError | TableError

export type WorldEntries = TableEntries

export const WORLD_TOPICS: Record<keyof WorldEntries, Topic> = {
  tableRolled: 'story',
}

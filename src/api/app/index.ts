import { BASE_TOPICS, baseApi, type BaseEntries, type BaseError } from '@api/base'
import type { EntryKind } from '@api/base/entries'
import type { Topic } from '@api/base/topics'
import { PLAY_TOPICS, playApi, type PlayEntries, type PlayError } from '@api/play'
import { storyApi, type StoryError } from '@api/story'
import { WORLD_TOPICS, worldApi, type WorldEntries, type WorldError } from '@api/world'
import { merged, type AllOf } from '@rules/merged'
import { SYSTEMS, type System } from '@rules/systems'
import { GAMES, type GameTypes } from './games'
import type { shellApi } from './shell'

const games = Object.values(GAMES)

/** The game that a name belongs to; `undefined` where it serves them all. */
export const systemOf = (name: string) =>
  SYSTEMS.find((system) => Object.hasOwn(GAMES[system].endpoints, name))

/** Every command and query of a campaign. */
export const api = {
  ...baseApi,
  ...worldApi,
  ...playApi,
  ...storyApi,
  ...merged(games.map(({ endpoints }) => endpoints)),
}

/** What each kind of entry is about, for the chronicle's filter and the sections of a post. */
export const TOPIC_OF: Record<EntryKind, Topic> = {
  ...BASE_TOPICS,
  ...WORLD_TOPICS,
  ...PLAY_TOPICS,
  ...merged(games.map(({ TOPICS }) => TOPICS)),
}

declare module '@api/base/register' {
  interface Register {
    endpoints: typeof api & typeof shellApi
    entries: BaseEntries & WorldEntries & PlayEntries & AllOf<GameTypes[System]['entries']>
    errors: BaseError | WorldError | PlayError | StoryError | GameTypes[System]['errors']
  }
}

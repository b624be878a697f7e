import { BASE_TOPICS, baseApi, type BaseEntries, type BaseError } from '@api/base'
import type { EntryKind } from '@api/base/entries'
import type { Topic } from '@api/base/topics'
import {
  GEKOKUJO_TOPICS,
  gekokujoApi,
  type GekokujoEntries,
  type GekokujoError,
} from '@api/gekokujo'
import {
  KAMINOHIKARI_TOPICS,
  kaminohikariApi,
  type KaminohikariEntries,
  type KaminohikariError,
} from '@api/kaminohikari'
import { PLAY_TOPICS, playApi, type PlayEntries, type PlayError } from '@api/play'
import { storyApi, type StoryError } from '@api/story'
import { WORLD_TOPICS, worldApi, type WorldEntries, type WorldError } from '@api/world'
import type { System } from '@rules/systems'
import type { shellApi } from './shell'

const GAME_APIS = { gekokujo: gekokujoApi, kaminohikari: kaminohikariApi } satisfies Record<
  System,
  object
>

/** The game that a name belongs to; `undefined` where it serves them all. */
export const systemOf = (name: string) =>
  (Object.keys(GAME_APIS) as System[]).find((system) => Object.hasOwn(GAME_APIS[system], name))

/** Every command and query of a campaign. */
export const api = {
  ...baseApi,
  ...worldApi,
  ...playApi,
  ...storyApi,
  ...gekokujoApi,
  ...kaminohikariApi,
}

/** What each kind of entry is about, for the chronicle's filter and the sections of a post. */
export const TOPIC_OF: Record<EntryKind, Topic> = {
  ...BASE_TOPICS,
  ...WORLD_TOPICS,
  ...PLAY_TOPICS,
  ...GEKOKUJO_TOPICS,
  ...KAMINOHIKARI_TOPICS,
}

declare module '@api/base/register' {
  interface Register {
    endpoints: typeof api & typeof shellApi
    entries: BaseEntries & WorldEntries & PlayEntries & GekokujoEntries & KaminohikariEntries
    errors: BaseError | WorldError | PlayError | StoryError | GekokujoError | KaminohikariError
  }
}

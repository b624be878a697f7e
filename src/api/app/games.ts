import type { Screen } from '@api/base/screens'
import * as gekokujo from '@api/gekokujo'
import * as kaminohikari from '@api/kaminohikari'
import type { System } from '@rules/systems'

/** What each game's `index.ts` gives: its commands and queries, its entries' topics, its own screens. */
export const GAMES = { gekokujo, kaminohikari } satisfies Record<
  System,
  { endpoints: object; TOPICS: object; OWN_SCREENS: Screen[] }
>

export interface GameTypes {
  gekokujo: gekokujo.Types
  kaminohikari: kaminohikari.Types
}

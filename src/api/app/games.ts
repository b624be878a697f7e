import { SCREENS, SHARED_SCREENS, type Screen } from '@api/base/screens'
import * as gekokujo from '@api/gekokujo'
import * as kaminohikari from '@api/kaminohikari'
import { SYSTEMS, type System } from '@rules/systems'

/** What each game's `index.ts` gives: its commands and queries, its entries' topics, its own screens. */
export const GAMES = { gekokujo, kaminohikari } satisfies Record<
  System,
  { endpoints: object; TOPICS: object; OWN_SCREENS: Screen[] }
>

/** With no campaign, they are the first game's. */
export function screensOf(system: System | null): Screen[] {
  const shown = [...SHARED_SCREENS, ...GAMES[system ?? SYSTEMS[0]].OWN_SCREENS]
  return SCREENS.filter((screen) => shown.includes(screen))
}

export interface GameTypes {
  gekokujo: gekokujo.Types
  kaminohikari: kaminohikari.Types
}

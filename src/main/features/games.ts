import type { System } from '@api/campaign'
import type { Foe } from '@api/foe'
import type { Context, View } from '../campaign/context'
import { campaignOf } from './campaign/current'
import { GEKOKUJO } from './gekokujo'

/** What the shared features ask of a game. */
export interface Game {
  fights: {
    /** The game's own part of a new fight, and of a new combatant. */
    firstTide: object
    firstTurn: object
    /** A copy of a foe, to be hurt in one fight. */
    bodyOf(view: View, foe: Foe): object
    /** Moves to the sheets what outlasts the fight. */
    end(context: Context, fightId: string): void
  }
}

export function gameOf(view: View): Game {
  const games: Record<System, Game> = { gekokujo: GEKOKUJO }
  return games[campaignOf(view).system]
}

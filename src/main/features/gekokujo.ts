import { FIRST_TIDE, FIRST_TURN } from '@rules/gekokujo/turns'
import type { Game } from './games'
import { keepLastingEffects } from './tactics/effects'
import { bodyOf } from './tactics/fighters'

export const GEKOKUJO: Game = {
  fights: {
    firstTide: FIRST_TIDE,
    firstTurn: FIRST_TURN,
    bodyOf: (view, foe) => bodyOf(view, foe),
    end: (context, fightId) => keepLastingEffects(context, fightId),
  },
}

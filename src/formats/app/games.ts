import type { System } from '@rules/systems'
import type { GameFormats } from '../game'
import { gekokujoFormats } from '../gekokujo'
import { kaminohikariFormats } from '../kaminohikari'

/** In the order in which they are asked. Gekokujo's attributes are the commonest, so it is last. */
export const GAME_FORMATS = Object.values<GameFormats>({
  kaminohikari: kaminohikariFormats,
  gekokujo: gekokujoFormats,
} satisfies Record<System, GameFormats>)

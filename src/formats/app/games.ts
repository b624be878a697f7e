import type { System } from '@rules/systems'
import type { GameFormats } from '../game'
import { gekokujoFormats } from '../gekokujo'
import { kaminohikariFormats } from '../kaminohikari'

export const FORMATS: Record<System, GameFormats> = {
  gekokujo: gekokujoFormats,
  kaminohikari: kaminohikariFormats,
}

/** Its attributes are the commonest, so it is asked last, and reads what no game claims. */
export const USUAL_FORMATS = FORMATS.gekokujo

/** In the order in which they are asked. */
export const GAME_FORMATS = [
  ...Object.values(FORMATS).filter((each) => each !== USUAL_FORMATS),
  USUAL_FORMATS,
]

import type { FighterView } from '@api/kaminohikari/combat'
import type { Combatant } from '@api/play/fight'

/** A token with its sheet and its turn. */
export type Fighter = Combatant & FighterView

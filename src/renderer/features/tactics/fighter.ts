import type { Combatant } from '@api/fight'
import type { FighterView } from '@api/tactics'

/** A token with its numbers. */
export type Fighting = Combatant & FighterView

import type { FighterView } from '@api/gekokujo/combat'
import type { Combatant } from '@api/play/fight'

/** A token with its numbers. */
export type Fighting = Combatant & FighterView

import type { Combatant } from '@api/play/fight'
import type { FighterView } from '@api/gekokujo/combat'

/** A token with its numbers. */
export type Fighting = Combatant & FighterView

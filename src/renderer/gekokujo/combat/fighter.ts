import type { FighterView, Strike } from '@api/gekokujo/combat'
import type { Combatant } from '@api/play/fight'

/** A token with its numbers. */
export type Fighting = Combatant & FighterView

/** What the GM adds to one strike alone. */
export type Extras = Pick<Strike, 'ruling' | 'free' | 'item' | 'resisted'>

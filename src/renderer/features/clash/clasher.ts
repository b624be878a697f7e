import type { ClasherView } from '@api/clash'
import type { Combatant } from '@api/fight'

/** A token with its sheet and its turn. */
export type Clasher = Combatant & ClasherView

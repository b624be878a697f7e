import type { Stop } from '@api/play/clock'
import type { View } from '@main/engine/context'
import { encounters, sieges } from '@main/store/schema'
import { eachDawn } from '../clock/rhythm'
import { getHolding } from './holdings'

/** The open assaults, sorties and relief fights: all of them, or those of one besieger. */
export const openSiegeFights = (view: View, besiegerId?: string): Stop[] =>
  view.rows.list(sieges).flatMap(({ id, holdingId, fightId }) => {
    if (besiegerId && id !== besiegerId) return []
    if (!fightId || !view.rows.find(encounters, fightId)?.open) return []
    return { reason: 'undecided', subject: getHolding(view, holdingId).name, encounterId: fightId }
  })

/** An open fight freezes its whole siege. Between two dawns others may still march to it. */
export const undecidedSiegeFights = eachDawn(
  (view) => openSiegeFights(view),
  (view) => openSiegeFights(view).length > 0,
)

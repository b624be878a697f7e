import type { Stop } from '@api/play/clock'
import type { View } from '@main/engine/context'
import { encounters, sieges } from '@main/store/schema'
import { eachDawn } from '../clock/rhythm'
import { getHolding, isAssault } from './holdings'

const openAssaults = (view: View): Stop[] =>
  view.rows.list(sieges).flatMap(({ holdingId, fightId }) => {
    if (!fightId || !isAssault(fightId) || !view.rows.find(encounters, fightId)?.open) return []
    return { reason: 'undecided', subject: getHolding(view, holdingId).name, encounterId: fightId }
  })

/** An open assault freezes its whole siege. Between two dawns others may still march to it. */
export const undecidedAssaults = eachDawn(openAssaults, (view) => openAssaults(view).length > 0)

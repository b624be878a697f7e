import type { GroupView } from '@api/group'
import { clockOf, staminaOf } from '@rules/gekokujo/fatigue'
import type { Hex } from '@rules/hex/grid'
import type { View } from '../../campaign/context'
import { rulesOf } from '../campaign/current'
import { spotOf } from '../map/survey'
import { appetiteOf, holderOf, type Group } from './groups'

export function viewGroup(view: View, group: Group): GroupView {
  const { camp, fatigue, marched, lastRestBegan, ...fields } = group
  const spot = (hex?: Hex | null) =>
    hex && group.mapId ? spotOf(view.rows, group.mapId, hex) : null
  const stamina = staminaOf('normal', group.mode, rulesOf(view))
  return {
    ...fields,
    at: spot(group.hex),
    destination: spot(group.route.at(-1)),
    camp: camp && { rest: camp.rest, minutesLeft: camp.minutesLeft },
    heldBy: holderOf(view, group.id),
    appetite: appetiteOf(view, group),
    fatigue: group.kind === 'party' ? null : clockOf(fatigue, stamina),
  }
}

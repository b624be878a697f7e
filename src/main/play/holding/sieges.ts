import { sideOf, type ForceName } from '@api/play/holding'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { groups, sieges } from '@main/store/schema'
import { isPlaced, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { garrisonOf, shelters, type Holding } from './holdings'

export type Siege = Row<typeof sieges>

export const forceName = ({ id, name, kind }: Group): ForceName => ({ id, name, kind })

/** The orders to besiege a holding, those of groups that are still on their way included. */
export const siegesOf = ({ rows }: View, holdingId: string): Siege[] =>
  rows.list(sieges, { holdingId }).filter(({ taken }) => !taken)

/** Those who can fight, a party first and then the strongest. */
const ableOf = (all: Group[]): PlacedGroup[] =>
  all
    .filter(isPlaced)
    .filter((group) => !isWipedOut(group))
    .sort(
      (a, b) => Number(b.kind === 'party') - Number(a.kind === 'party') || b.strength - a.strength,
    )

export const defendersOf = (view: View, holding: Holding): PlacedGroup[] =>
  ableOf(garrisonOf(view, holding))

export const besiegersOf = (view: View, holding: Holding): PlacedGroup[] =>
  ableOf(
    siegesOf(view, holding.id).flatMap(({ id, arrived }) =>
      arrived ? (view.rows.find(groups, id) ?? []) : [],
    ),
  )

/** The owner's groups that stand in the hex, on the wrong side of the besiegers. */
export const shutOutOf = ({ rows }: View, holding: Holding): PlacedGroup[] =>
  ableOf(
    rows
      .list(groups, { mapId: holding.mapId })
      .filter((group) => sideOf(group) === holding.owner && standsAt(group, holding))
      .filter((group) => !shelters(holding, group)),
  )

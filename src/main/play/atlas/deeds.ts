import { refuse } from '@api/base/errors'
import type { Deed } from '@api/play/faction'
import { parseCells, CHUNK_SIDE } from '@api/world/map-cells'
import type { Context, View } from '@main/engine/context'
import { chunks, groups, holdings, maps, places, rumours, zones } from '@main/store/schema'
import { CellLayer } from '@main/world/map/cells'
import { contains, neighbours, type Hex } from '@rules/hex/grid'
import { placed, standsAt } from '../group/groups'
import { getHolding } from '../holding/holdings'
import { assault, besiege, relieve } from '../holding/orders'
import { seize } from '../holding/taking'
import { giveOrder } from '../travel/orders'

/** Whether all that a deed names is still there. */
export function isPossible({ rows }: View, deed: Deed): boolean {
  if (deed.kind === 'grow') return rows.find(zones, deed.zoneId) !== undefined
  if (deed.kind === 'rumour') return rows.find(rumours, deed.rumourId) !== undefined
  const hasForce = deed.kind === 'seize' || rows.find(groups, deed.groupId) !== undefined
  const goals = deed.kind === 'seize' || deed.kind === 'march' ? places : holdings
  return hasForce && rows.find(goals, deed.placeId) !== undefined
}

function march(context: Context, groupId: string, placeId: string): void {
  const [force, place] = [
    placed(context.rows.get(groups, groupId)),
    context.rows.get(places, placeId),
  ]
  if (force.mapId !== place.mapId) refuse('forceElsewhere', { place: place.name })
  if (!standsAt(force, place))
    giveOrder(context, { groupId, to: place.hex, via: [], prefer: 'fastest' })
}

const hexesOfZone = ({ rows }: View, mapId: string, code: number): Hex[] =>
  rows.list(chunks, { mapId, layer: 'zone' }).flatMap(({ x, y, cells }) =>
    [...parseCells(cells)].flatMap((each, index) =>
      each === code
        ? {
            col: x * CHUNK_SIDE + (index % CHUNK_SIDE),
            row: y * CHUNK_SIDE + Math.floor(index / CHUNK_SIDE),
          }
        : [],
    ),
  )

/** It spreads over whatever lies next to it, other zones included, on every map where it is. */
function grow(context: Context, zoneId: string, hexes: number): void {
  const { rows } = context
  const { code } = rows.get(zones, zoneId)
  for (const map of rows.list(maps)) {
    const cells = new CellLayer(rows, map.id, 'zone')
    let edge = hexesOfZone(context, map.id, code)
    for (let ring = 0; ring < hexes; ring++) {
      const reached = edge.flatMap((hex) => neighbours(map.layout, hex))
      edge = []
      for (const hex of reached) {
        if (!contains(map, hex) || cells.get(hex) === code) continue
        cells.set(hex, code)
        edge.push(hex)
      }
    }
    cells.save(rows)
  }
}

export function doDeed(context: Context, factionId: string, deed: Deed): void {
  if (deed.kind === 'march') march(context, deed.groupId, deed.placeId)
  else if (deed.kind === 'grow') grow(context, deed.zoneId, deed.hexes)
  else if (deed.kind === 'seize') seize(context, deed.placeId, factionId)
  else if (deed.kind === 'rumour') context.rows.update(rumours, deed.rumourId, { afoot: true })
  else {
    const holding = getHolding(context, deed.placeId)
    if (deed.kind === 'besiege') besiege(context, holding, deed.groupId, deed.assaultEvery)
    else if (deed.kind === 'assault') assault(context, holding, deed.groupId)
    else relieve(context, holding, deed.groupId)
  }
}

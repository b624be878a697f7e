import type { Packed, Parcel } from '@api/story/parcel'
import { LAYERS, MAX_CODE, parseLayer, type Layer } from '@api/world/map-cells'
import { siteKey } from '@main/base/chronicle/record'
import { createRow } from '@main/base/editing'
import { addProse } from '@main/base/prose/handlers'
import type { Context } from '@main/engine/context'
import { maps, places, terrains, zones } from '@main/store/schema'
import { USUAL_PLACE } from '@main/world/place/handlers'
import { CellLayer } from '@main/world/map/cells'
import { freeCode } from '@main/world/map/codes'
import { USUAL_MAP } from '@main/world/map/handlers'
import { requireOnMap } from '@main/world/map/survey'
import { STOCK } from '@main/world/terrain/stock'
import { contains, hexAt, neighbours, type Grid } from '@rules/hex/grid'

type Coded = { id: string; code: number } | undefined

export function unpackTerrains(context: Context, packed: Parcel['terrains']): Coded[] {
  const { rows } = context
  return packed.map(({ key, becomes, ...fields }) => {
    if (becomes !== 'new') return becomes === 'none' ? undefined : rows.get(terrains, becomes)
    const code = freeCode(rows.list(terrains))
    return {
      code,
      ...createRow(context, terrains, 'terrain', { ...STOCK.plains, code, ...fields }),
    }
  })
}

export function unpackZones(
  context: Context,
  packed: Parcel['zones'],
  tableIdOf: (key: string | null) => string | null,
): Coded[] {
  return packed.map(({ table, ...fields }) => {
    const code = freeCode(context.rows.list(zones))
    return {
      code,
      ...createRow(context, zones, 'zone', { ...fields, code, tableId: tableIdOf(table) }),
    }
  })
}

/** Keeps of a road or river only the links that stay on the map. */
const linksWithin = (grid: Grid, index: number, bits: number) =>
  neighbours(grid.layout, hexAt(grid, index)).reduce(
    (kept, next, direction) => kept | (contains(grid, next) ? bits & (1 << direction) : 0),
    0,
  )

export function unpackMap(
  context: Context,
  packed: Packed<'maps'>,
  coded: { terrain: Coded[]; zone: Coded[] },
): string {
  const { rows } = context
  const { cells, places: sites, hexNotes, ...fields } = packed
  const { id: mapId } = createRow(context, maps, 'map', { ...USUAL_MAP, backdrop: null, ...fields })
  const map = rows.get(maps, mapId)

  function valueOf(layer: Layer, index: number, value: number): number {
    if (layer === 'terrain' || layer === 'zone') return coded[layer][value - 1]?.code ?? 0
    if (layer === 'road' || layer === 'river') return linksWithin(map, index, value)
    return Math.min(value, layer === 'revealed' ? 1 : MAX_CODE)
  }
  for (const layer of LAYERS) {
    const target = new CellLayer(rows, mapId, layer)
    for (const [index, value] of parseLayer(cells[layer] ?? '', map.cols * map.rows).entries()) {
      if (value > 0) target.set(hexAt(map, index), valueOf(layer, index, value))
    }
    target.save(rows)
  }

  requireOnMap(
    map,
    [...sites, ...hexNotes].map(({ hex }) => hex),
  )
  for (const { notes, ...place } of sites)
    addProse(
      rows,
      createRow(context, places, 'place', { ...USUAL_PLACE, ...place, mapId }).id,
      notes,
    )
  for (const { hex, notes } of hexNotes) addProse(rows, siteKey(context, { mapId, hex }), notes)
  return mapId
}

import type { ParsedInput } from '@api/base/endpoints'
import { parcel, type PackedInput, type Parcel } from '@api/story/parcel'
import { assembleLayers, LAYERS, makeLayer } from '@api/world/map-cells'
import { notesOf } from '@main/base/prose/handlers'
import type { QueryContext, View } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import {
  chunks,
  eventRows,
  eventTables,
  foes,
  maps,
  places,
  prose,
  terrains,
  zones,
} from '@main/store/schema'
import { storedFoes } from '@main/world/table/listed-foes'
import { tablesUnder } from '@rules/tables/links'
import { terrainName } from '@wording/base/names'
import { thingOf } from '../search/things'
import { plainNotesOf } from './plain-notes'

/** The place of a thing among those that are packed, from 1; asking packs it. */
function placeIn(packed: Set<string>, id: string | undefined): number {
  return id === undefined ? 0 : [...packed.add(id)].indexOf(id) + 1
}

function packMap(
  view: QueryContext,
  id: string,
  wanted: { terrain: Set<string>; zone: Set<string> },
): PackedInput<'maps'> {
  const { rows } = view
  const { id: mapId, grown, ...map } = rows.get(maps, id)
  const layers = assembleLayers(map, rows.list(chunks, { mapId }))
  for (const [layer, table] of [
    ['terrain', terrains],
    ['zone', zones],
  ] as const) {
    const all = rows.list(table)
    const codes = new Map(
      [...new Set(layers[layer])].map((code) => [
        code,
        placeIn(wanted[layer], all.find((each) => each.code === code)?.id),
      ]),
    )
    layers[layer] = layers[layer].map((code) => codes.get(code) ?? 0)
  }
  const hexIds = new Set(
    rows.list(prose).flatMap(({ ownerId }) => (ownerId.startsWith(`${mapId}/`) ? ownerId : [])),
  )
  return {
    ...map,
    cells: Object.fromEntries(LAYERS.map((layer) => [layer, makeLayer(layers[layer])])),
    places: rows
      .list(places, { mapId })
      .map(
        ({ id: own, name, hex, glyph, renown, safe }) =>
          ({ name, hex, glyph, renown, safe, notes: plainNotesOf(view, own) }) as NonNullable<
            PackedInput<'maps'>['places']
          >[number],
      ),
    hexNotes: [...hexIds].flatMap((ownerId) => {
      const hex = thingOf(view, ownerId)?.site?.hex
      return hex && hex.col >= 0 && hex.row >= 0 && hex.col < map.cols && hex.row < map.rows
        ? { hex, notes: notesOf(view, ownerId) }
        : []
    }),
  }
}

function packFoe(view: View, id: string) {
  const { sheetId, block, id: key, ...foe } = view.rows.get(foes, id)
  return {
    key,
    ...foe,
    ...(block && { block }),
    ...(sheetId && { sheet: view.game.sheets.pack(view, sheetId) }),
    notes: notesOf(view, id),
  }
}

/** A map brings its zones, a zone its table, and a table those that it leads to and their foes. */
export function pack(
  view: QueryContext,
  { tableIds, foeIds, mapIds, language }: ParsedInput<'transfer.pack'>,
): Parcel {
  const { rows } = view
  const wanted = {
    terrain: new Set<string>(),
    zone: new Set<string>(),
    table: new Set(tableIds),
    foe: new Set(foeIds),
  }
  const packedMaps = mapIds.map((id) => packMap(view, id, wanted))
  const packedZones = [...wanted.zone].map((zoneId) => {
    const { id, code, tableId, ...zone } = rows.get(zones, zoneId)
    if (tableId) wanted.table.add(tableId)
    return { ...zone, table: tableId }
  })
  const tables = wanted.table
    .values()
    .map((tableId) => {
      const { id: key, ...table } = rows.get(eventTables, tableId)
      const lines = rows
        .list(eventRows, { tableId })
        .map(({ id, tableId: own, nestedId, links, foes: listed, ...row }) => {
          const named = storedFoes(view, listed)
          for (const under of tablesUnder({ links, nestedId })) wanted.table.add(under)
          for (const { foeId } of named) wanted.foe.add(foeId)
          const terrainIds = row.terrainIds.filter(
            (each) => placeIn(wanted.terrain, rows.find(terrains, each)?.id) > 0,
          )
          return {
            ...row,
            used: false,
            terrainIds,
            nested: nestedId,
            links: links.map(({ name, tableId: linked }) => ({ name, key: linked })),
            foes: named.map(({ foeId, count }) => ({ key: foeId, count })),
          }
        })
      return { key, ...table, rows: lines }
    })
    .toArray()

  const { translator } = formattersOf(view, language)
  return parcel.parse({
    maps: packedMaps,
    zones: packedZones,
    tables,
    foes: [...wanted.foe].map((id) => packFoe(view, id)),
    terrains: [...wanted.terrain].map((key) => {
      const { id, code, ...terrain } = rows.get(terrains, key)
      return { ...terrain, key, name: terrainName(translator, { id, name: terrain.name }) }
    }),
  })
}

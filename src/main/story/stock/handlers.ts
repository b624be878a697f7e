import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Region, stockApi } from '@api/story/stock'
import type { Context, Handlers } from '@main/engine/context'
import { eventRows, eventTables, maps, places, zones } from '@main/store/schema'
import { fillCells } from '@main/world/map/cells'
import { markRows } from '@main/world/table/shelf'
import { zoneHandlers } from '@main/world/zone/handlers'
import { labelOf } from '@rules/hex/labels'
import { RowTooLargeError } from '@rules/stocking/deck'
import { stock } from '@rules/stocking/stocker'
import { groundOf, hexesOf, lacksTable, summaryOf } from './ground'
import { Settling } from './settling'

type Encounters = NonNullable<ParsedInput<'stock.accept'>['encounters']>

/** A zone that has a table keeps it, and a hex that has a zone keeps that. */
function giveEncounters(context: Context, region: Region, { tableId, zoneName }: Encounters): void {
  const { rows } = context
  rows.get(eventTables, tableId)
  const hexes = hexesOf(context, region)
  for (const zone of new Set(hexes.map((each) => each.zone))) {
    if (lacksTable(zone)) rows.update(zones, zone.id, { tableId })
  }
  const unzoned = hexes.flatMap(({ hex, zone }) => (zone ? [] : hex))
  if (unzoned.length === 0) return
  const fields = { name: zoneName, maxRating: region.danger, tableId }
  const { id } = zoneHandlers['zone.create'](context, fields)
  fillCells(rows, region.mapId, 'zone', unzoned, rows.get(zones, id).code)
}

export const stockHandlers: Handlers<typeof stockApi> = {
  'stock.summary': (view, { region }) => summaryOf(view, region),

  'stock.ground': (view, { region }) => groundOf(view, region),

  'stock.draft'(view, { region, ...order }) {
    try {
      return stock(groundOf(view, region), order)
    } catch (error) {
      if (!(error instanceof RowTooLargeError)) throw error
      return refuse('stock.tableTooLarge', { name: error.table })
    }
  },

  'stock.accept'(context, { region, entries, encounters }) {
    const { rows } = context
    const map = rows.get(maps, region.mapId)
    context.about(rows.find(zones, region.zoneId ?? '')?.name ?? map.name)
    for (const entry of entries) {
      if (entry.kind !== 'place') continue
      const [there] = rows.list(places, { mapId: map.id, hex: entry.hex })
      if (there) refuse('stock.hexTaken', { label: labelOf(map, entry.hex), name: there.name })
    }

    const settling = new Settling(context, map, entries)
    settling.settle()
    const drawn = new Set(entries.flatMap(({ rowIds }) => rowIds))
    const spent = rows.list(eventRows, { once: true }).filter(({ id }) => drawn.has(id))
    markRows(
      context,
      spent.map(({ id }) => id),
      true,
    )
    if (encounters) giveEncounters(context, region, encounters)
    return { ids: Object.fromEntries(settling.ids) }
  },
}

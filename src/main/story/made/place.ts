import type { Created, Site } from '@api/base/fields'
import type { Thing } from '@api/story/made'
import type { Context, View } from '@main/engine/context'
import { eventRows, maps, places } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { USUAL_ROW, USUAL_TABLE } from '@main/world/table/handlers'
import { markRows, shelfOf } from '@main/world/table/shelf'
import { Slot } from '@rules/stocking/card'
import { Deck, Hand } from '@rules/stocking/deck'
import { SORTS } from '@rules/stocking/draft'
import { drawPlace, PURPOSE_OF } from '@rules/stocking/places'
import { readColumn } from '@rules/stocking/vocabulary'
import { groundOf } from '../stock/ground'
import { Settling } from '../stock/settling'
import { notesOf, ratingOf } from './fitting'

const VARIES = /\[|[dк]\d/i

/** Its row, with what the GM has read of it fixed as it was rolled. The row may be gone by now. */
function slotOf(view: View, thing: Thing): Slot {
  const stored = view.rows.find(eventRows, thing.rowId ?? '')
  const table = (stored && shelfOf(view).table(stored.tableId)) ?? {
    ...USUAL_TABLE,
    id: 'made',
    name: thing.name,
    columns: thing.cells.map(({ column }) => column),
    rows: [],
  }
  const row = stored ?? { ...USUAL_ROW, id: 'made', cells: thing.cells.map(({ text }) => text) }
  const cells = table.columns.map((column, index) => {
    const [typed, meaning] = [row.cells[index] ?? '', readColumn(column)]
    const isRead = (meaning === 'name' || meaning === 'secret') && VARIES.test(typed)
    return (isRead && thing.cells.find((cell) => cell.column === column)?.text) || typed
  })
  // Words that hold no dice are left to agree with the dweller who is yet to be named.
  const isFixed = stored && !stored.nestedId && !VARIES.test(stored.text)
  const text = isFixed ? row.text : thing.text || thing.name
  const fixed = { text, cells, nestedId: null, foes: thing.foes, rating: ratingOf(thing) }
  return new Slot(table, { ...row, ...fixed })
}

/** A place is settled as stocking would settle its row: with its rooms, dweller and owner. */
export function intoMap(context: Context, thing: Thing, { mapId, hex }: Site): Created {
  const { rows } = context
  const [slot, survey] = [slotOf(context, thing), new Survey(context, mapId)]
  const danger = Math.max(ratingOf(thing) ?? 1, survey.zoneAt(hex)?.maxRating ?? 1)
  const ground = groundOf(context, { mapId, hexes: [hex], danger })
  const deck = new Deck({ ...ground, tables: [...ground.tables, slot.table] }, [])
  const spot = { terrainId: survey.terrainAt(hex)?.id ?? null, danger }
  // An id is the same whenever the step is played again, so it serves as the seed.
  const hand = new Hand(deck, context.newId('seed'), spot)
  const meant = SORTS.find((sort) => PURPOSE_OF[sort] === slot.table.purpose) ?? 'landmark'

  const entries = drawPlace(hand, hex, { sort: thing.kind === 'site' ? 'site' : meant }, slot)
  const [place] = entries
  if (!place) throw new Error('A row that is given always makes a place')
  place.secret = [place.secret, ...notesOf(thing, readColumn)].filter(Boolean).join('\n')
  const settling = new Settling(context, rows.get(maps, mapId), entries)
  settling.settle()
  const id = settling.ids.get(place.key) ?? ''
  // The hex may be one that the players see already.
  rows.update(places, id, { renown: 'hidden' })
  const spent = hand.rowIds.filter((rowId) => rows.find(eventRows, rowId)?.once)
  markRows(context, spent, true)
  return { id }
}

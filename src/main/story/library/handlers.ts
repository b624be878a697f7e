import type { libraryApi } from '@api/story/library'
import { readLibrary } from '@formats/library'
import type { Context, Handlers, View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import { eventTables, foes, libraryParts, terrains } from '@main/store/schema'
import { followName } from '@main/world/table/links'
import { unpackFoe } from '../transfer/unpacking'
import { unpackTables } from '../transfer/unpacking-tables'

const SHELVES = { foe: foes, table: eventTables }
type Kind = keyof typeof SHELVES

/** The ids of those that the campaign still has, by their keys, whatever they are now called. */
function heldOf({ rows }: View, kind: Kind): Map<string, string> {
  return new Map(
    rows.list(libraryParts).flatMap(({ id, thingId }) => {
      const isHeld = id.startsWith(`${kind}/`) && rows.find(SHELVES[kind], thingId)
      return isHeld ? [[id.slice(kind.length + 1), thingId] as const] : []
    }),
  )
}

function remember({ rows }: Context, kind: Kind, key: string, thingId: string): void {
  const id = `${kind}/${key}`
  if (rows.find(libraryParts, id)) rows.update(libraryParts, id, { thingId })
  else rows.insert(libraryParts, { id, thingId })
}

export const libraryHandlers: Handlers<typeof libraryApi> = {
  'library.state': ({ rows }) => ({ added: rows.count(libraryParts) > 0 }),

  'library.add'(context, { language }) {
    context.about(campaignOf(context).name)
    const library = readLibrary(context.game.library, language)
    const [foeIds, tableIds] = [heldOf(context, 'foe'), heldOf(context, 'table')]

    const newFoes = library.foes.filter(({ key }) => !foeIds.has(key))
    for (const foe of newFoes) {
      const id = unpackFoe(context, foe)
      foeIds.set(foe.key, id)
      remember(context, 'foe', foe.key, id)
    }

    // A row for a terrain that the GM has deleted would otherwise come up everywhere.
    const terrainIds = new Map(context.rows.list(terrains).map(({ id }) => [id, id]))
    const hasLand = ({ terrainIds: lands = [] }: { terrainIds?: string[] | undefined }) =>
      lands.length === 0 || lands.some((id) => terrainIds.has(id))
    const newTables = library.tables
      .filter(({ key }) => !tableIds.has(key))
      .map((table) => ({ ...table, rows: table.rows.filter(hasLand) }))
    const { ids } = unpackTables(context, newTables, foeIds, terrainIds, tableIds)
    for (const [index, { key, name }] of newTables.entries()) {
      const id = ids[index] ?? ''
      remember(context, 'table', key, id)
      // The rows that named a deleted table lead to it again.
      if (tableIds.size > 0) followName(context, { id, name })
    }
    return { foes: newFoes.length, tables: newTables.length }
  },
}

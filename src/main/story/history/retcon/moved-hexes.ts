import type { NameOf, ParsedInput } from '@api/base/endpoints'
import type { Reader } from '@main/store/rows'
import { groups, maps, places } from '@main/store/schema'
import type { Hex } from '@rules/hex/grid'

/** By a map's id, the lines that have been added at its left and its top. */
export type Growth = Record<string, Hex>

export const growthOf = (rows: Reader): Growth =>
  Object.fromEntries(rows.list(maps).map(({ id, grown }) => [id, grown]))

const planned = ({ groupId, task }: ParsedInput<'travel.order'>, rows: Reader) =>
  (task?.kind === 'passage' ? task.mapId : undefined) ?? rows.find(groups, groupId)?.mapId

/** The map on which the hexes in a command's input lie. A test holds that none is missing. */
export const MAP_OF_INPUT: {
  [N in NameOf<'command'>]?: (input: ParsedInput<N>, rows: Reader) => string | null | undefined
} = {
  'map.fitPicture': ({ id }) => id,
  'map.paint': ({ mapId }) => mapId,
  'map.fill': ({ mapId }) => mapId,
  'zone.rings': ({ mapId }) => mapId,
  'place.create': ({ mapId }) => mapId,
  'stock.accept': ({ region }) => region.mapId,
  'place.edit': ({ id }, rows) => rows.find(places, id)?.mapId,
  'prepared.create': ({ site }) => site?.mapId,
  'prepared.edit': ({ changes }) => changes.site?.mapId,
  'group.edit': ({ changes }) => changes.base?.mapId,
  'group.place': ({ mapId }) => mapId,
  'travel.order': planned,
  'travel.march': planned,
  'made.keep': ({ into }) => (into.kind === 'map' ? into.site.mapId : null),
  'squad.queue': planned,
  'encounter.recall': ({ site }) => site?.mapId,
}

/**
 * An input counts hexes from the map's corner, which a resize moves. This returns what makes the
 * hexes of an input mean the same ground on the map as it is now.
 */
export function followingResize(
  rows: Reader,
  { name, input }: { name: string; input: unknown },
  grownThen: (mapId: string) => Hex | undefined,
): <Value>(value: Value) => Value {
  const mapId = MAP_OF_INPUT[name as NameOf<'command'>]?.(input as never, rows)
  const [then, now] = mapId ? [grownThen(mapId), rows.find(maps, mapId)?.grown] : []
  const by = then && now && { col: now.col - then.col, row: now.row - then.row }
  if (!by?.col && !by?.row) return (value) => value
  const moved = (_: string, each: Partial<Hex> | null) =>
    typeof each?.col === 'number' && typeof each.row === 'number'
      ? { col: each.col + by.col, row: each.row + by.row }
      : each
  return <Value>(value: Value) => JSON.parse(JSON.stringify(value, moved)) as Value
}
